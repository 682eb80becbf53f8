import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from db import keyfile, migrate, schema
from db.errors import Refused
from tests.support.storage import contents, filled, next_release, opened, transaction


def upgrade(url, config):
    with transaction(url) as tx:
        migrate.migrate(tx.connection, config)


def revision_of(url):
    with transaction(url) as tx:
        return migrate.current_revision(tx.connection)


def test_the_migrations_build_what_the_models_describe(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_rebuilding_a_table_keeps_every_game_whole(database_url, tmp_path):
    before = contents(filled(database_url, tmp_path))
    assert all(before.values())
    upgrade(database_url, next_release(tmp_path))
    assert revision_of(database_url) == "next"
    assert contents(database_url) == before


def test_sqlite_is_copied_before_a_migration_and_only_then(sqlite_url, tmp_path):
    before, revision = contents(filled(sqlite_url, tmp_path)), revision_of(sqlite_url)
    upgrade(sqlite_url, None)
    assert not list(tmp_path.glob("*.schema-*"))

    upgrade(sqlite_url, next_release(tmp_path, then="op.execute('DELETE FROM moves')"))

    copy = tmp_path / f"only.sqlite3.schema-{revision}"
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    assert (revision_of(f"sqlite:///{copy}"), contents(f"sqlite:///{copy}")) == (revision, before)


def test_a_migration_that_fails_changes_nothing(database_url, tmp_path):
    before, revision = contents(filled(database_url, tmp_path)), revision_of(database_url)
    with pytest.raises(ZeroDivisionError):
        upgrade(database_url, next_release(tmp_path, then="op.drop_table('moves'); 1 / 0"))
    assert (revision_of(database_url), contents(database_url)) == (revision, before)


def test_a_migration_may_not_leave_orphans_on_sqlite(sqlite_url, tmp_path):
    before = contents(filled(sqlite_url, tmp_path))
    with pytest.raises(Refused, match="break links"):
        upgrade(sqlite_url, next_release(tmp_path, then="op.execute('DELETE FROM games')"))
    assert contents(sqlite_url) == before


def test_a_database_from_a_newer_release_is_refused(database_url, tmp_path):
    with transaction(filled(database_url, tmp_path)) as tx:
        tx.run(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(Refused, match=r"newer Tablée \(schema 9999\)"):
        opened(database_url, tmp_path)


def test_workers_that_start_together_migrate_once_and_share_one_key(
    postgres_url, tmp_path, monkeypatch
):
    upgrades, upgrade = [], migrate.upgrade
    monkeypatch.setattr(migrate, "upgrade", lambda *how: upgrades.append(upgrade(*how)))

    def start(_):
        with opened(postgres_url, tmp_path, keys=()) as database:
            return database.cipher.key_id

    with ThreadPoolExecutor(5) as workers:
        key_ids = set(workers.map(start, range(5)))
    assert len(upgrades) == len(key_ids) == len(keyfile.read_keys(tmp_path / "secret.key")) == 1
