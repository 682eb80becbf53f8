"""Brings the schema up to date, once, however many workers start together."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, func, select

from db.engine import sqlite_file
from db.errors import Refused

SCHEMA_LOCK = 0x7461626C_0001


def alembic_config() -> Config:
    shipped = Path(__file__).parent / "migrations"
    scripts = shipped if shipped.is_dir() else Path(__file__).parent.parent / "alembic"
    config = Config()
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    return config


def current_revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def is_latest(revision: str | None, config: Config | None = None, of: str = "database") -> bool:
    """Refuses a revision that this release has never heard of."""
    scripts = ScriptDirectory.from_config(config or alembic_config())
    if revision is not None and revision not in {s.revision for s in scripts.walk_revisions()}:
        raise Refused(
            f"This {of} comes from a newer Tablée (schema {revision}). Upgrade Tablée to use it."
        )
    return revision == scripts.get_current_head()


@contextmanager
def schema_transaction(engine: Engine) -> Iterator[Connection]:
    """One all-or-nothing transaction that no other worker's start-up can overlap."""
    if sqlite_file(engine.url) is None:
        with engine.begin() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(SCHEMA_LOCK)))
            yield connection
        return
    with engine.connect() as connection:
        # With foreign keys on, rebuilding a table would empty those that cascade from it.
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        try:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.exec_driver_sql("COMMIT")
        finally:
            connection.invalidate()


def migrate(connection: Connection, config: Config | None = None) -> None:
    """Call inside `schema_transaction`."""
    config = config or alembic_config()
    current = current_revision(connection)
    if is_latest(current, config):
        return
    file = sqlite_file(connection.engine.url)
    if file and current is not None:
        _copy(file, file.with_name(f"{file.name}.schema-{current}"))
    upgrade(connection, config, "head")


def upgrade(connection: Connection, config: Config, revision: str) -> None:
    config.attributes["connection"] = connection
    command.upgrade(config, revision)
    on_sqlite = connection.dialect.name == "sqlite"
    if on_sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise Refused("The migration would break links between rows, so nothing was changed.")


def _copy(file: Path, copy: Path) -> None:
    copy.touch(mode=0o600)
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
