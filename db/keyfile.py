"""The key file: one key a line, the current one first, readable by its owner alone."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from db.errors import Refused
from db.files import replacing


def new_key() -> str:
    return secrets.token_urlsafe(32)


def read_keys(path: Path) -> list[str]:
    try:
        lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise Refused(f"Cannot read the key file {path}: {error.strerror}.") from None
    return [line.strip() for line in lines if line.strip()]


def write_keys(path: Path, keys: Sequence[str]) -> None:
    """The file is whole and on disk before anything is sealed with it."""
    try:
        with replacing(path) as file:
            file.writelines(f"{key}\n".encode() for key in keys)
    except OSError as error:
        raise Refused(f"Cannot write the key file {path}: {error.strerror}.") from None
