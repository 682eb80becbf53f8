"""A database of many saved games: copies of one that was really played, each with its people."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.speed.crowd import GesTable
from benchmarks.speed.runs import playing

MOVES_PLAYED = 12
# How each table's columns differ in copy number n.
PERSON, CHAT, GAME = "{0} + 1000000000 * n", "{0} + 1000000000 * n * sign({0})", "{0} || n"
COPIES = {
    "people": {"id": PERSON},
    "passwords": {"person_id": PERSON},
    "chats": {"id": CHAT},
    "games": {"id": GAME, "chat_id": CHAT, "owed": "0"},
    "seats": {"game_id": GAME, "person_id": PERSON},
    "moves": {"game_id": GAME},
    "screens": {"game_id": GAME, "chat_id": CHAT},
    "timers": {"game_id": GAME},
}


async def fill(folder, games):
    async with playing([GesTable], 1, folder=folder, rate=20) as arena:
        await arena.telegram.until(lambda: arena.taps.moves >= MOVES_PLAYED, 60)
    await asyncio.to_thread(_copy, Path(folder) / "tablee.sqlite3", games)


def _copy(file, games):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("PRAGMA cache_size=-1000000")
        numbers = (
            f"WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < {games})"
        )
        for table, changes in COPIES.items():
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changes.get(name, "{0}").format(name) for name in columns)
            (last,) = database.execute(f"SELECT max(rowid) FROM {table}").fetchone()
            database.execute(f"{numbers} INSERT INTO {table} SELECT {values} FROM {table}, c")
            database.execute(f"DELETE FROM {table} WHERE rowid <= ?", [last])
        for table in ("inbox", "letters"):
            database.execute(f"DELETE FROM {table}")
