"""One open transaction, with the cipher that its sealed columns need."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from sqlalchemy import Connection, CursorResult, Executable, Table
from sqlalchemy.dialects import postgresql, sqlite

from db.cipher import Cipher


class Transaction:
    def __init__(self, connection: Connection, cipher: Cipher) -> None:
        self.connection = connection
        self.cipher = cipher
        self.on_postgres = connection.dialect.name == "postgresql"

    def run(self, statement: Executable, /, **values: object) -> CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement, values)

    def put(self, table: Table, values: Mapping[str, object], keep: tuple[str, ...] = ()) -> None:
        """Insert a whole row, or replace the one with its key, but for the columns to `keep`."""
        self.connection.execute(_upsert(table, self.on_postgres, keep), values)


def dialect_insert(table: Table, on_postgres: bool) -> postgresql.Insert | sqlite.Insert:
    return postgresql.insert(table) if on_postgres else sqlite.insert(table)


@cache
def _upsert(table: Table, on_postgres: bool, keep: tuple[str, ...]) -> Executable:
    insert = dialect_insert(table, on_postgres)
    replaced = (c.name for c in table.columns if not c.primary_key and c.name not in keep)
    others = {name: insert.excluded[name] for name in replaced}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=others)
