"""What a person keeps from game to game, by name: their limits, their decks."""

from sqlalchemy import bindparam, delete, select

from db.schema import records
from db.transaction import Transaction

_ONE = (records.c.person_id == bindparam("person")) & (records.c.name == bindparam("record"))
_READ = select(records.c.value).where(_ONE)
_DROP = delete(records).where(_ONE)


def _full_name(name: str, about_id: int | None) -> str:
    return name if about_id is None else f"{name}@{about_id}"


def read(tx: Transaction, person_id: int, name: str, about_id: int | None) -> bytes | None:
    row = tx.first(_READ, person=person_id, record=_full_name(name, about_id))
    return None if row is None else tx.cipher.open(row.value, "records.value")


def write(tx: Transaction, person_id: int, name: str, about_id: int | None, value: bytes) -> None:
    tx.put(
        records,
        {
            "person_id": person_id,
            "name": _full_name(name, about_id),
            "about_id": about_id,
            "value": tx.cipher.seal(value, "records.value"),
        },
    )


def drop(tx: Transaction, person_id: int, name: str, about_id: int | None) -> None:
    tx.run(_DROP, person=person_id, record=_full_name(name, about_id))
