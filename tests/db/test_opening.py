import os
import stat

import pytest

from db import keyfile
from db.errors import Refused
from tests.support.storage import KEY, contents, filled, opened


def test_the_key_is_made_once_and_like_the_database_is_its_owners_alone(sqlite_url, tmp_path):
    filled(sqlite_url, tmp_path, keys=())
    key = (tmp_path / "secret.key").read_text()
    with opened(sqlite_url, tmp_path, keys=()):
        modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()}
    assert set(modes.values()) == {0o600}, modes
    assert (tmp_path / "secret.key").read_text() == key
    assert len(key.strip()) >= 43


@pytest.mark.parametrize("left", [None, "", "\n"])
def test_a_missing_key_is_never_replaced_by_a_new_one(database_url, tmp_path, left):
    filled(database_url, tmp_path)
    file = tmp_path / "secret.key"
    if left is not None:
        file.write_text(left)
    with pytest.raises(Refused, match="its key is missing"):
        opened(database_url, tmp_path, keys=())
    assert (file.read_text() if file.exists() else None) == left


def test_a_wrong_key_is_refused_and_changes_nothing(database_url, tmp_path):
    before = contents(filled(database_url, tmp_path))
    with pytest.raises(Refused, match="TABLEE_SECRET_KEY is not the one"):
        opened(database_url, tmp_path, keys=["another"])
    assert contents(database_url) == before


@pytest.mark.parametrize("alone", [KEY, "a new key"])
def test_once_two_keys_have_been_in_use_both_are_needed(database_url, tmp_path, alone):
    filled(database_url, tmp_path)
    with opened(database_url, tmp_path, keys=["a new key", KEY]):
        pass
    with pytest.raises(Refused, match="two keys, and one is missing"):
        opened(database_url, tmp_path, keys=[alone])


def test_a_key_file_reads_the_same_after_a_trip_through_notepad(tmp_path):
    (tmp_path / "secret.key").write_bytes(b"\xef\xbb\xbf new \r\n\r\nold")
    assert keyfile.read_keys(tmp_path / "secret.key") == ["new", "old"]


def test_a_new_key_goes_where_a_linked_key_file_leads_and_keeps_its_owner(tmp_path):
    (vault := tmp_path / "vault").write_text("old")
    os.chown(vault, owner := os.geteuid() or 65534, -1)
    (tmp_path / "secret.key").symlink_to(vault)
    keyfile.write_keys(tmp_path / "secret.key", ["new"])
    assert (vault.read_text(), vault.stat().st_uid) == ("new\n", owner)
