import pytest

from tests.support.storage import opened


@pytest.fixture
def database(database_url, tmp_path):
    with opened(database_url, tmp_path) as database:
        yield database


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'only.sqlite3'}"


@pytest.fixture(params=["sqlite", "postgresql"])
def other_url(request, tmp_path):
    """A second database, of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'other.sqlite3'}"
    return request.getfixturevalue("new_postgres")()
