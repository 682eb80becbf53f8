"""Start-up: migrate, then make sure that the key is the one that sealed this database."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import URL, Connection, select
from sqlalchemy.exc import DBAPIError

from db import facts, keyfile, schema
from db.cipher import Cipher, Unreadable
from db.database import Database
from db.engine import cause_of, open_engine, sqlite_file
from db.errors import Refused
from db.migrate import migrate, schema_transaction
from db.transaction import Transaction

KEY_CHECK = "key check"


def open_database(url: URL, keys: Sequence[str], key_file: Path) -> Database:
    """With no `keys`, use those of the key file, which is made only for a new database."""
    engine = open_engine(url)
    try:
        if (file := sqlite_file(url)) and not file.exists():
            file.touch(mode=0o600)
        with schema_transaction(engine) as connection:
            migrate(connection)
            cipher = _checked_cipher(connection, keys, key_file)
    except (DBAPIError, sqlite3.Error, OSError) as error:
        engine.dispose()
        raise Refused(f"Cannot open the database: {cause_of(error)}") from None
    except BaseException:
        engine.dispose()
        raise
    return Database(engine, cipher)


def _checked_cipher(connection: Connection, keys: Sequence[str], key_file: Path) -> Cipher:
    source = "TABLEE_SECRET_KEY" if keys else str(key_file)
    keys = keys or keyfile.read_keys(key_file)
    is_new = connection.execute(select(schema.facts.c.name).limit(1)).first() is None
    if not keys:
        if not is_new:
            raise Refused(
                f"This database is encrypted, and its key is missing. Put back {key_file}, "
                "or set TABLEE_SECRET_KEY."
            )
        keys = [keyfile.new_key()]
        keyfile.write_keys(key_file, keys)
    transaction = Transaction(connection, Cipher(keys))
    if is_new:
        facts.write(transaction, KEY_CHECK, b"tablee")
    try:
        facts.read(transaction, KEY_CHECK)
    except Unreadable:
        raise Refused(
            f"The key in {source} is not the one that encrypted this database. Use that one."
        ) from None
    return transaction.cipher
