"""The key file: one key a line, the current one first, readable by its owner alone."""

import os
import secrets
import tempfile
from collections.abc import Sequence
from pathlib import Path


def new_key() -> str:
    return secrets.token_urlsafe(32)


def read_keys(path: Path) -> list[str]:
    try:
        lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    except FileNotFoundError:
        return []
    return [line.strip() for line in lines if line.strip()]


def write_keys(path: Path, keys: Sequence[str]) -> None:
    """The file is whole and on disk before anything is sealed with it."""
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".key-")
    with os.fdopen(descriptor, "w", encoding="utf-8") as file:
        file.writelines(f"{key}\n" for key in keys)
        file.flush()
        os.fsync(descriptor)
    Path(draft).replace(path)
    if os.name == "posix":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
