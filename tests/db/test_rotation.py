import itertools

import pytest
from sqlalchemy import select, update

from db import keyfile, rotation, schema, texts
from db.cipher import Cipher, Unreadable
from db.engine import parse_url
from db.errors import Refused
from tests.support.storage import KEY, contents, filled, opened, transaction


class PowerCut(BaseException):
    pass


@pytest.fixture
def key_file(tmp_path):
    keyfile.write_keys(tmp_path / "secret.key", [KEY])
    return tmp_path / "secret.key"


def test_every_value_moves_to_the_new_key(database_url, tmp_path, key_file, monkeypatch):
    monkeypatch.setattr(rotation, "PAGE_ROWS", 4)
    before = contents(filled(database_url, tmp_path, log=12))

    (retired,) = rotation.rotate_key_file(parse_url(database_url), key_file).retired

    (new,) = keyfile.read_keys(key_file)
    assert contents(database_url, [new]) == before
    assert keyfile.read_keys(retired) == [KEY]
    with pytest.raises(Unreadable):
        contents(database_url, [KEY])


def test_nothing_that_the_old_key_opens_stays_in_the_sqlite_file(sqlite_url, tmp_path, key_file):
    with transaction(filled(sqlite_url, tmp_path)) as tx:
        texts.write(tx, "g1", "deck", texts.Text(None, True, bytes(200_000)))
        old = max(tx.run(select(schema.texts.c.value)).scalars(), key=len)
    with transaction(sqlite_url) as tx:
        texts.erase(tx, "g1", "deck")
    rotation.rotate_key_file(parse_url(sqlite_url), key_file)
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("only.sqlite3*"))
    assert not [at for at in range(0, len(old) - 16, 1000) if old[at : at + 16] in stored]


@pytest.mark.parametrize("cut_at", range(8))
def test_a_rotation_cut_short_anywhere_loses_nothing_and_can_be_run_again(
    database_url, tmp_path, key_file, monkeypatch, cut_at
):
    before, moments = contents(filled(database_url, tmp_path)), itertools.count()

    def cut(step):
        def stepping(*arguments):
            if next(moments) == cut_at:
                raise PowerCut
            result = step(*arguments)
            if next(moments) == cut_at:
                raise PowerCut
            return result

        return stepping

    with monkeypatch.context() as patch, pytest.raises(PowerCut):
        patch.setattr(keyfile, "write_keys", cut(keyfile.write_keys))
        patch.setattr(rotation, "reseal", cut(rotation.reseal))
        rotation.rotate_key_file(parse_url(database_url), key_file)

    with opened(database_url, tmp_path, keys=()):
        pass
    rotation.rotate_key_file(parse_url(database_url), key_file)
    (new,) = keyfile.read_keys(key_file)
    assert contents(database_url, [new]) | {"facts": before["facts"]} == before
    assert keyfile.read_keys(tmp_path / f"secret.key.old-{Cipher([KEY]).key_id}") == [KEY]


def test_a_damaged_value_stops_the_rotation_whole(database_url, tmp_path, key_file):
    with transaction(filled(database_url, tmp_path)) as tx:
        tx.run(update(schema.texts).values(value=b"damaged"))
    with pytest.raises(Refused, match=r"texts\.value opens with none"):
        rotation.rotate_to_first(parse_url(database_url), ["a new key", KEY], key_file)
    with transaction(database_url) as tx:
        texts.erase(tx, "g1")
    assert len(contents(database_url, [KEY])["moves"]) == 5


def test_a_worker_on_postgresql_stops_it(postgres_url, tmp_path, key_file):
    with opened(postgres_url, tmp_path), pytest.raises(Refused, match="Stop every worker"):
        rotation.rotate_key_file(parse_url(postgres_url), key_file)
    assert keyfile.read_keys(key_file) == [KEY]
