"""The queue of updates, and long polling."""

import asyncio
import random
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

import msgspec

from bot.clock import DAY, Clock
from bot.sandbox.errors import ApiError, second_poller
from bot.sandbox.model import Backlog, Json, Pending
from bot.sandbox.signals import Signal

TAP_WAITS = 150
MESSAGE_WAITS = DAY
QUIET_WEEK = 7 * DAY
LONGEST_POLL = 50
LARGEST_BATCH = 100
_ONLY_IF_ASKED = {"chat_member"}


@dataclass
class _Poll:
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    conflict: ApiError | None = None


class Updates:
    def __init__(self, backlog: Backlog, clock: Clock, chance: random.Random, changes: Signal):
        self.observers: list[Callable[[Json], None]] = []
        self.arrivals = Signal()
        self.last: Json | None = None
        self._backlog = backlog
        self._clock = clock
        self._chance = chance
        self._changes = changes
        self._waiting = deque(backlog.pending)
        self._lent: set[Pending] = set()  # on their way to the webhook
        self._poll: _Poll | None = None
        self._previous_poll = (-1, 0.0)  # its offset, and when it began

    @property
    def polling(self) -> bool:
        return self._poll is not None

    def unconfirmed(self) -> list[Pending]:
        now = self._clock.now()
        lent = sorted(self._lent, key=lambda pending: pending.id)
        return [pending for pending in (*lent, *self._waiting) if pending.expires > now]

    @property
    def allowed(self) -> list[str]:
        return self._backlog.allowed

    def allow(self, kinds: list[str] | None) -> None:
        if kinds is not None:
            self._backlog.allowed = kinds

    def push(self, kind: str, content: Json) -> Json | None:
        backlog, now = self._backlog, self._clock.now()
        if kind not in backlog.allowed if backlog.allowed else kind in _ONLY_IF_ASKED:
            return None
        if now - backlog.last_at >= QUIET_WEEK and not self._waiting and not self._lent:
            # Always lower while there is room: that is the case that silences a careless bot.
            ceiling = backlog.first_id if backlog.first_id > 10**6 else 2 * 10**9
            backlog.first_id = self._chance.randrange(ceiling * 8 // 10, ceiling * 9 // 10)
            backlog.next_id = backlog.first_id
        self.last = update = {"update_id": backlog.next_id, kind: content}
        backlog.next_id += 1
        backlog.last_at = now
        self._waiting.append(self._pending(update))
        for observer in self.observers:
            observer(update)
        self._announce()
        return update

    def push_again(self, update: Json) -> None:
        copy = self._pending(update)
        copy.owed = True
        self._waiting = deque(sorted([*self._waiting, copy], key=lambda pending: pending.id))
        self._announce()

    def drop_all(self) -> None:
        self._waiting.clear()
        self._changes.fire()

    async def poll(self, offset: int, limit: int, seconds: int) -> list[msgspec.Raw]:
        now = self._clock.now()
        limit, seconds = min(max(limit, 1), LARGEST_BATCH), min(seconds, LONGEST_POLL)
        previous_offset, previous_at = self._previous_poll
        if offset == previous_offset and now < previous_at + 3:
            seconds = max(seconds, 3)
            limit = 1 if now < previous_at + 0.5 else limit
        self._previous_poll = (offset, now)
        self.end_poll(second_poller())
        self._confirm(offset)
        if (batch := self._batch(limit)) or seconds <= 0:
            return batch
        self._poll = poll = _Poll()
        self._changes.fire()
        try:
            await self._clock.wait(poll.woken, now + seconds)
        finally:
            if self._poll is poll:
                self._poll = None
        if poll.conflict:
            raise poll.conflict
        return self._batch(limit)

    def end_poll(self, conflict: ApiError) -> None:
        if self._poll:
            self._poll.conflict = conflict
            self._poll.woken.set()
            self._poll = None

    def lend(self) -> Pending | None:
        if not self._waiting:
            return None
        pending = self._waiting.popleft()
        self._lent.add(pending)
        return pending

    def settle(self, pending: Pending) -> None:
        self._lent.discard(pending)
        self._changes.fire()

    def take_back(self) -> None:
        self._waiting = deque(self.unconfirmed())
        self._lent.clear()

    def _pending(self, update: Json) -> Pending:
        waits = TAP_WAITS if "callback_query" in update else MESSAGE_WAITS
        body = msgspec.Raw(msgspec.json.encode(update))
        return Pending(update["update_id"], body, self._clock.now() + waits)

    def _announce(self) -> None:
        if self._poll:
            self._poll.woken.set()
        self.arrivals.fire()
        self._changes.fire()

    def _confirm(self, offset: int) -> None:
        waiting = self._waiting
        while offset < 0 and len(waiting) > -offset:
            waiting.popleft()
        owed = []
        while waiting and waiting[0].id < offset:
            if (pending := waiting.popleft()).owed:
                owed.append(pending)
        waiting.extendleft(reversed(owed))

    def _batch(self, limit: int) -> list[msgspec.Raw]:
        now = self._clock.now()
        batch: list[Pending] = []
        while self._waiting and len(batch) < limit:
            if (pending := self._waiting.popleft()).expires > now:
                pending.owed = False
                batch.append(pending)
        self._waiting.extendleft(reversed(batch))
        return [pending.body for pending in batch]
