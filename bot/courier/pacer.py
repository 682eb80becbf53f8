"""Telegram's flood limits, on sends and edits together.

A call is counted when its answer comes, which is never before Telegram counted it.
"""

import asyncio
import heapq
import itertools
from collections import OrderedDict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.clock import MINUTE, Clock

CHAT_BURST = 3
GROUP_A_MINUTE = 20
ALL_A_SECOND = 30
MARGIN = 0.02
PATIENCE = 5
"""How many seconds an ordinary screen lets those of players to move go first."""


@dataclass
class _Chat:
    paid_at: float = 0
    barred_until: float = 0
    recent: deque[float] = field(default_factory=lambda: deque(maxlen=GROUP_A_MINUTE))


@dataclass(order=True)
class _Ticket:
    rank: tuple[float, int]
    turn: asyncio.Event = field(compare=False, default_factory=asyncio.Event)


class Pacer:
    def __init__(self, clock: Clock, *, enabled: bool) -> None:
        self._clock = clock
        self._enabled = enabled
        self._chats: OrderedDict[int, _Chat] = OrderedDict()
        self._queue: list[_Ticket] = []
        self._numbers = itertools.count()
        self._recent: deque[float] = deque()
        self._in_flight = 0

    def free_at(self, chat_id: int) -> float:
        """When this chat can next take a message."""
        if (chat := self._chats.get(chat_id)) is None:
            return 0
        moment = max(chat.barred_until, chat.paid_at - (CHAT_BURST - 1) + MARGIN)
        now = self._clock.now()
        recent = [at for at in chat.recent if at > now - MINUTE - MARGIN]
        if chat_id < 0 and len(recent) >= GROUP_A_MINUTE // 2:
            # Spread the second half, so that a fast table slows down rather than freezes.
            renewal = recent[0] + MINUTE + MARGIN
            left = GROUP_A_MINUTE - len(recent)
            moment = max(moment, recent[-1] + (renewal - recent[-1]) / (left + 1))
        return moment

    def is_open(self, chat_id: int) -> bool:
        """Whether a call that the limits do not count can be made now."""
        return chat_id not in self._chats or self._chats[chat_id].barred_until <= self._clock.now()

    def bar(self, chat_id: int, seconds: float) -> None:
        self._chat(chat_id).barred_until = self._clock.now() + seconds

    @asynccontextmanager
    async def slot(self, chat_id: int, *, urgent: bool) -> AsyncIterator[None]:
        """One send or edit, within the limit for all chats together."""
        if not self._enabled:
            yield
            return
        await self._admit(urgent)
        try:
            yield
        finally:
            now, chat = self._clock.now(), self._chat(chat_id)
            chat.paid_at = max(chat.paid_at, now) + 1
            chat.recent.append(now)
            self._recent.append(now)
            self._in_flight -= 1
            self._call_next()

    async def _admit(self, urgent: bool) -> None:
        ticket = _Ticket((self._clock.now() + (0 if urgent else PATIENCE), next(self._numbers)))
        heapq.heappush(self._queue, ticket)
        try:
            while True:
                while self._recent and self._recent[0] + 1 + MARGIN <= self._clock.now():
                    self._recent.popleft()
                first = self._queue[0] is ticket
                if first and len(self._recent) + self._in_flight < ALL_A_SECOND:
                    self._in_flight += 1
                    return
                ticket.turn.clear()
                until = self._recent[0] + 1 + MARGIN if first and self._recent else None
                await self._clock.wait(ticket.turn, until)
        finally:
            self._queue.remove(ticket)
            heapq.heapify(self._queue)
            self._call_next()

    def _call_next(self) -> None:
        if self._queue:
            self._queue[0].turn.set()

    def _chat(self, chat_id: int) -> _Chat:
        long_ago = self._clock.now() - 2 * MINUTE
        while self._chats:
            oldest = next(iter(self._chats.values()))
            if max(oldest.paid_at, oldest.barred_until) > long_ago:
                break
            self._chats.popitem(last=False)
        chat = self._chats[chat_id] = self._chats.pop(chat_id, _Chat())
        return chat
