"""What the bot can owe a chat beside game screens. Letters wait in the database."""

from typing import TypeAlias

from msgspec import Struct

from bot.hosting.screen import Attachment, Button


class Say(Struct, frozen=True, tag="say", omit_defaults=True):
    text: str
    rows: tuple[tuple[Button, ...], ...] = ()
    topic: int = 0
    cover: str | None = None
    lasts: float | None = None
    file: Attachment | None = None
    only_copy: str | None = None
    """In private: it takes away the last message that was sent under this name."""


class Ask(Struct, frozen=True, tag="ask"):
    text: str
    placeholder: str


class Amend(Struct, frozen=True, tag="amend", omit_defaults=True):
    message_id: int
    text: str
    rows: tuple[tuple[Button, ...], ...] = ()


class Remove(Struct, frozen=True, tag="remove"):
    message_id: int
    ours: bool = True
    """One of the bot's own is edited blank when it is too old to delete."""


Letter: TypeAlias = Say | Ask | Amend | Remove
