"""The one question that a person's next typed message answers."""

from typing import NamedTuple

from sqlalchemy import delete, select, update

from db.schema import questions
from db.transaction import Transaction


class Asked(NamedTuple):
    letter_id: int
    message_id: int | None
    content: bytes


def find(tx: Transaction, person_id: int) -> Asked | None:
    row = tx.run(
        select(questions).where(questions.c.person_id == person_id).with_for_update()
    ).first()
    if row is None:
        return None
    return Asked(row.letter_id, row.message_id, tx.cipher.open(row.content, "questions.content"))


def ask(tx: Transaction, person_id: int, letter_id: int, content: bytes) -> None:
    sealed = tx.cipher.seal(content, "questions.content")
    tx.put(
        questions,
        {"person_id": person_id, "letter_id": letter_id, "message_id": None, "content": sealed},
    )


def delivered(tx: Transaction, person_id: int, letter_id: int, message_id: int) -> bool:
    """False if the question was closed on its way."""
    same = (questions.c.person_id == person_id) & (questions.c.letter_id == letter_id)
    return tx.run(update(questions).where(same).values(message_id=message_id)).rowcount == 1


def close(tx: Transaction, person_id: int) -> None:
    tx.run(delete(questions).where(questions.c.person_id == person_id))
