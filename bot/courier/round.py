"""One game's screens on their way, and what the courier remembers of its last drawing."""

import asyncio
from copy import copy
from dataclasses import dataclass, field

from bot.courier.drawing import Past
from bot.courier.parcel import Shown
from bot.hosting.codec import encode
from bot.hosting.letters import Remove
from bot.hosting.work import Work
from bot.runner import Runner
from db import games, screens


@dataclass
class Round:
    game_id: str
    doubted: bool = False
    """Found owed in the database: edits may have been made and not recorded."""
    revision: int = 0
    shown: dict[int, Shown] | None = None
    pending: set[int] = field(default_factory=set)
    unsaved: set[int] = field(default_factory=set)
    redraw: bool = False
    past: Past | None = None
    drawn_whole_at: float = 0
    _writing: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def is_writing(self) -> bool:
        return self._writing.locked()

    def showing(self, chat_id: int) -> Shown | None:
        return self.shown.get(chat_id) if self.shown else None

    async def replace(self, runner: Runner, chat_id: int, new: Shown | None) -> None:
        """Record a chat's new message at once, and take away the one before it."""
        assert self.shown is not None
        old = self.shown.pop(chat_id, None)
        if new:
            self.shown[chat_id] = new

        def record(work: Work) -> None:
            if new:
                screens.record(work.tx, self.game_id, chat_id, new.message_id, encode(new))
            else:
                screens.drop(work.tx, self.game_id, chat_id)
            if old:
                work.post(chat_id, Remove(old.message_id))

        async with self._writing:
            await runner.perform(record)

    async def settle(self, runner: Runner, revision: int) -> None:
        """Edits are recorded together here: one that is lost in a crash is simply made again."""
        async with self._writing:
            edited = {chat: copy(shown) for chat in self.unsaved if (shown := self.showing(chat))}
            self.unsaved.clear()

            def record(work: Work) -> None:
                games.settle(work.tx, self.game_id, revision)
                for chat_id, shown in edited.items():
                    screens.record(work.tx, self.game_id, chat_id, shown.message_id, encode(shown))

            await runner.perform(record)
