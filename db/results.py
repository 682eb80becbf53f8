"""The seats of finished games, from which records are counted."""

from typing import NamedTuple

from sqlalchemy import select

from db.games import Stage
from db.schema import games, seats
from db.transaction import Transaction


class Result(NamedTuple):
    game_id: str
    person_id: int | None
    score: int
    won: bool


def of_chat(tx: Transaction, chat_id: int, kind: str) -> list[Result]:
    """Every seat of a group's games or, by their private chat, of a person's."""
    theirs = seats.alias()
    here = (
        games.c.id.in_(select(theirs.c.game_id).where(theirs.c.person_id == chat_id))
        if chat_id > 0
        else games.c.chat_id == chat_id
    )
    query = (
        select(seats.c.game_id, seats.c.person_id, seats.c.score, seats.c.won)
        .join_from(seats, games)
        .where(here, games.c.kind == kind, games.c.stage == Stage.OVER)
    )
    return [Result(*row) for row in tx.run(query)]
