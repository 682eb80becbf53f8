"""Writing a file that must never be seen half-written."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """The file takes its name once it is whole and on disk. Only its owner can read it."""
    path = path.resolve()
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".tablee-draft-")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            _keep_owner(path, descriptor)
            os.fsync(descriptor)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    if os.name == "posix":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _keep_owner(path: Path, descriptor: int) -> None:
    """After a command run with sudo, the bot must still be able to read its key."""
    if os.name == "posix" and os.geteuid() == 0 and path.exists():
        os.fchown(descriptor, path.stat().st_uid, path.stat().st_gid)
