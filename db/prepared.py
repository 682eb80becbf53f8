"""Statements that every move runs, compiled once and sent straight to SQLite's driver.

SQLAlchemy's work around a statement takes longer than SQLite's work on it.
"""

import sqlite3
from collections import namedtuple
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from sqlalchemy import Boolean, Executable, Select
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql import ClauseElement

_DIALECT = sqlite.dialect(paramstyle="named")


class Prepared:
    """For the schema's plain types, of which only a boolean needs converting."""

    def __init__(self, statement: Executable, names: tuple[str, ...]) -> None:
        assert isinstance(statement, ClauseElement)
        compiled = statement.compile(dialect=_DIALECT, column_keys=list(names))
        self._sql = str(compiled)
        self._constants = dict(compiled.params or {})
        columns: list[Any] = (
            list(statement.selected_columns) if isinstance(statement, Select) else []
        )
        self._row: Any = namedtuple("Row", [column.name for column in columns], rename=True)  # type: ignore[misc]
        self._booleans = [at for at, each in enumerate(columns) if isinstance(each.type, Boolean)]

    def run(self, driver: sqlite3.Connection, values: Mapping[str, object]) -> sqlite3.Cursor:
        try:
            return driver.execute(self._sql, {**self._constants, **values})
        except sqlite3.Error as error:
            raise DBAPIError.instance(self._sql, None, error, sqlite3.Error) from None

    def rows(self, cursor: sqlite3.Cursor) -> list[Any]:
        rows = list(map(list, cursor))
        for row in rows:
            for at in self._booleans:
                if row[at] is not None:
                    row[at] = bool(row[at])
        return list(map(self._row._make, rows))


prepare = lru_cache(maxsize=256)(Prepared)
