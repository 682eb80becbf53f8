"""Groups, and what they chose."""

from msgspec import Struct, structs
from sqlalchemy import bindparam, delete, select

from db.schema import chats
from db.transaction import Transaction


class Group(Struct):
    id: int
    title: str
    language: str
    games_off: frozenset[str] = frozenset()
    keeps_language: bool = False
    former_id: int | None = None
    greeted_at: float = 0
    scored_at: float = 0


_FIND = select(chats).where(chats.c.id == bindparam("chat"))
_LOCK = _FIND.with_for_update()


def find(tx: Transaction, chat_id: int, *, lock: bool = False) -> Group | None:
    row = tx.first(_LOCK if lock else _FIND, chat=chat_id)
    if row is None:
        return None
    id, title, language, games_off, *rest = row
    title = tx.cipher.open(title, "chats.title").decode()
    return Group(id, title, language, frozenset(games_off.split()), *rest)


def save(tx: Transaction, group: Group) -> None:
    title = tx.cipher.seal(group.title.encode(), "chats.title")
    games_off = " ".join(sorted(group.games_off))
    tx.put(chats, structs.asdict(group) | {"title": title, "games_off": games_off})


def drop(tx: Transaction, chat_id: int) -> None:
    tx.run(delete(chats).where(chats.c.id == chat_id))


def drop_strangers(tx: Transaction, before: float) -> None:
    """A private chat is here only to remember that its person has been turned away."""
    tx.run(delete(chats).where(chats.c.id > 0, chats.c.greeted_at < before))
