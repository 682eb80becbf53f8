"""Fixtures for every test. With TEST_POSTGRES_URL set, each test gets a PostgreSQL database."""

import os
import secrets
from contextlib import AsyncExitStack

import pytest
from sqlalchemy import create_engine, text

from db.engine import parse_url
from tests.support.chance import fix_deals
from tests.support.matches import table as matches
from tests.support.rig import open_rig


@pytest.fixture(autouse=True)
def _no_host_settings(monkeypatch):
    for name in [name for name in os.environ if name.startswith("TABLEE_")]:
        monkeypatch.delenv(name)


@pytest.fixture
def new_postgres():
    """Each call gives the URL of a new, empty PostgreSQL database."""
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("needs PostgreSQL: run `make test-postgres`")
    engine = create_engine(parse_url(server), isolation_level="AUTOCOMMIT", pool_pre_ping=True)
    names = []

    def create():
        names.append(name := f"tablee_{secrets.token_hex(6)}")
        with engine.connect() as connection:
            connection.execute(text(f"CREATE DATABASE {name}"))
        return engine.url.set(drivername="postgresql", database=name).render_as_string(False)

    yield create
    with engine.connect() as connection:
        for name in names:
            connection.execute(text(f"DROP DATABASE {name} WITH (FORCE)"))
    engine.dispose()


@pytest.fixture
def postgres_url(new_postgres):
    return new_postgres()


@pytest.fixture
def database_url(request, tmp_path):
    if os.environ.get("TEST_POSTGRES_URL"):
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path / 'tablee.sqlite3'}"


@pytest.fixture
async def start_rig(tmp_path, database_url, monkeypatch):
    """For a bot with other settings: `rig = await start_rig(pacing=True, games=("ges",))`."""
    fix_deals(monkeypatch, int(os.environ.get("TEST_SEED", 0)))
    async with AsyncExitStack() as stack:
        yield lambda **how: stack.enter_async_context(open_rig(tmp_path, database_url, **how))


@pytest.fixture
async def rig(start_rig):
    return await start_rig()


@pytest.fixture
async def bare(start_rig):
    """A bot that hosts Matches alone, for the tests of what every game shares."""
    return await start_rig(hosts=matches.HOSTS)
