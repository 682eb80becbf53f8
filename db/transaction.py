"""One open transaction, with the cipher that its sealed columns need."""

import sqlite3
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection, CursorResult, Executable, Table
from sqlalchemy.dialects import postgresql, sqlite

from db.cipher import Cipher
from db.prepared import prepare


class Transaction:
    def __init__(self, connection: Connection, cipher: Cipher) -> None:
        self.connection = connection
        self.cipher = cipher
        self.on_postgres = connection.dialect.name == "postgresql"
        driver = connection.connection.driver_connection
        self._sqlite = driver if isinstance(driver, sqlite3.Connection) else None

    def run(self, statement: Executable, /, **values: object) -> CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement, values)

    def rows(self, query: Executable, /, **values: object) -> Sequence[Any]:
        """Quicker than `run`, for a query that is built once."""
        if self._sqlite is None:
            return self.connection.execute(query, values).all()
        prepared = prepare(query, tuple(values))
        return prepared.rows(prepared.run(self._sqlite, values))

    def first(self, query: Executable, /, **values: object) -> Any:
        return next(iter(self.rows(query, **values)), None)

    def change(self, statement: Executable, /, **values: object) -> int:
        """Quicker than `run`, for a statement that is built once. Gives the rows changed."""
        if self._sqlite is None:
            return self.connection.execute(statement, values).rowcount
        return prepare(statement, tuple(values)).run(self._sqlite, values).rowcount

    def put(self, table: Table, values: Mapping[str, object], keep: tuple[str, ...] = ()) -> None:
        """Insert a whole row, or replace the one with its key, but for the columns to `keep`."""
        self.change(_upsert(table, self.on_postgres, keep), **values)


def dialect_insert(table: Table, on_postgres: bool) -> postgresql.Insert | sqlite.Insert:
    return postgresql.insert(table) if on_postgres else sqlite.insert(table)


@cache
def _upsert(table: Table, on_postgres: bool, keep: tuple[str, ...]) -> Executable:
    insert = dialect_insert(table, on_postgres)
    replaced = (c.name for c in table.columns if not c.primary_key and c.name not in keep)
    others = {name: insert.excluded[name] for name in replaced}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=others)
