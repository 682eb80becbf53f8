"""Sealing everything again with a new key."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Column, Connection, bindparam, select, tuple_, update

from db import keyfile, schema
from db.cipher import Cipher, Unreadable
from db.errors import Refused
from db.maintenance import compact, exclusive
from db.migrate import migrate
from db.opening import checked_cipher

PAGE_ROWS = 500


class Rotated(NamedTuple):
    values: int
    retired: Sequence[Path] = ()
    """The files that now hold the keys of earlier backups."""


def rotate_to_first(url: URL, keys: Sequence[str], key_file: Path) -> Rotated:
    """For keys that the host keeps. One transaction: cut short, it has changed nothing."""
    with exclusive(url) as connection:
        migrate(connection)
        values = reseal(connection, checked_cipher(connection, keys, key_file))
    compact(url)
    return Rotated(values)


def rotate_key_file(url: URL, key_file: Path) -> Rotated:
    """Wherever it is cut short, the file holds every key that the database needs."""
    with exclusive(url) as connection:
        migrate(connection)
        checked_cipher(connection, (), key_file)
        new, old = keyfile.new_key(), keyfile.read_keys(key_file)
        keyfile.write_keys(key_file, [new, *old])
        values = reseal(connection, Cipher([new, *old]))
    retired = {key_file.with_name(f"{key_file.name}.old-{Cipher([k]).key_id}"): k for k in old}
    for path, key in retired.items():
        keyfile.write_keys(path, [key])
    keyfile.write_keys(key_file, [new])
    compact(url)
    return Rotated(values, list(retired))


def reseal(connection: Connection, cipher: Cipher) -> int:
    """Returns how many values were under another key than the current one."""
    return sum(
        _reseal_column(connection, cipher, column)
        for table in schema.metadata.sorted_tables
        for column in table.columns
        if column.info.get("sealed")
    )


def _reseal_column(connection: Connection, cipher: Cipher, column: Column[bytes]) -> int:
    place = f"{column.table.name}.{column.name}"
    key = list(column.table.primary_key)
    names = [f"key_{part.name}" for part in key]
    first_page = select(column, *key).where(column.is_not(None)).order_by(*key).limit(PAGE_ROWS)
    change = (
        update(column.table)
        .where(*(part == bindparam(name) for part, name in zip(key, names, strict=True)))
        .values({column: bindparam("resealed")})
    )
    page, count = first_page, 0
    while rows := connection.execute(page).all():
        try:
            changes = [
                dict(zip(names, row, strict=True), resealed=cipher.reseal(sealed, place))
                for sealed, *row in rows
                if not cipher.is_current(sealed)
            ]
        except Unreadable:
            raise Refused(
                f"A value in {place} opens with none of the keys. The database was not changed."
            ) from None
        if changes:
            connection.execute(change, changes)
        count += len(changes)
        page = first_page.where(tuple_(*key) > tuple(rows[-1][1:]))
    return count
