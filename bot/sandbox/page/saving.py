"""Keeps the chats, the pending updates and the files in a folder, across restarts."""

import asyncio
import contextlib
import logging
import os
from collections.abc import AsyncIterator
from pathlib import Path

import msgspec

from bot.sandbox.files import Files
from bot.sandbox.model import State
from bot.sandbox.world import World

log = logging.getLogger(__name__)

FORMAT = 1
# After a kill, the bot may know ids that were never saved here. None must be given twice.
_ID_GAP = 1000


class ChatFolder:
    def __init__(self, folder: Path) -> None:
        self._chats = folder / "chats.json"
        self._files = folder / "files"
        self._written = b""

    def read(self) -> State | None:
        try:
            state = msgspec.json.decode(self._chats.read_bytes(), type=State)
        except FileNotFoundError:
            return None
        except msgspec.DecodeError as error:
            raise self._unreadable(f"are damaged ({error})") from None
        if state.format > FORMAT:
            raise self._unreadable("were saved by a newer version")
        state.backlog.next_id += _ID_GAP
        state.last_message_id += _ID_GAP
        for chat in state.chats.values():
            chat.last_message_id += _ID_GAP
        return state

    def restore_files(self, files: Files) -> None:
        stored = {path.name: path for path in self._files.glob("*")}
        for file_id, attachment in list(files.known.items()):
            if file_id in stored:
                files.keep(attachment, stored[file_id].read_bytes())
            else:
                del files.known[file_id]

    @contextlib.asynccontextmanager
    async def following(self, world: World) -> AsyncIterator[None]:
        """Save now, after every change, and on the way out."""
        await self._save(world)
        closing = asyncio.Event()
        follower = asyncio.create_task(self._follow(world, closing))
        try:
            yield
        finally:
            closing.set()
            world.changes.fire()
            await follower

    async def _follow(self, world: World, closing: asyncio.Event) -> None:
        failing = False
        while True:
            changed, last_time = world.changes.next(), closing.is_set()
            try:
                await self._save(world)
                failing = False
            except OSError as error:
                if not failing:
                    log.warning("The sandbox cannot save its chats: %s", error)
                failing = True
            if last_time:
                return
            await changed.wait()

    async def _save(self, world: World) -> None:
        world.state.backlog.pending = world.updates.unconfirmed()
        encoded = msgspec.json.encode(world.state)
        if encoded != self._written:
            await asyncio.to_thread(self._write, encoded, dict(world.files.contents))
            self._written = encoded

    def _write(self, encoded: bytes, contents: dict[str, bytes]) -> None:
        for folder in (self._chats.parent, self._files):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        stored = {path.name for path in self._files.iterdir()}
        for file_id in contents.keys() - stored:
            _replace(self._files / file_id, contents[file_id])
        _replace(self._chats, encoded)
        for file_id in stored - contents.keys():
            (self._files / file_id).unlink(missing_ok=True)

    def _unreadable(self, why: str) -> ValueError:
        return ValueError(
            f"The sandbox's chats in {self._chats} {why}. Move that file away to start afresh."
        )


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_suffix(".new")
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
