"""Telegram's flood limits, on sends and edits together."""

import math
from collections import deque

from bot.sandbox.errors import too_many_requests

BURST = 3
GROUP_PER_MINUTE = 20
OVERALL_PER_SECOND = 30
_ROUNDING = 1e-4  # seconds: a call made exactly on time must pass


class _Pace:
    def __init__(self) -> None:
        self.rested_at = 0.0  # when the whole burst is available again
        self.barred_until = 0.0
        self.recent: deque[float] = deque(maxlen=GROUP_PER_MINUTE)


class FloodLimits:
    def __init__(self, *, enforced: bool) -> None:
        self.enforced = enforced
        self.refusals = 0
        self._chats: dict[int, _Pace] = {}
        self._recent: deque[float] = deque(maxlen=OVERALL_PER_SECOND)

    def spend(self, chat_id: int, now: float) -> None:
        """Count one message, or raise a 429."""
        if not self.enforced:
            return
        pace = self._pace(chat_id)
        allowed_at = max(pace.barred_until, pace.rested_at - (BURST - 1))
        if chat_id < 0 and len(pace.recent) == GROUP_PER_MINUTE:
            allowed_at = max(allowed_at, pace.recent[0] + 60)
        if len(self._recent) == OVERALL_PER_SECOND:
            allowed_at = max(allowed_at, self._recent[0] + 1)
        if (wait := allowed_at - now - _ROUNDING) > 0:
            self.refusals += 1
            raise too_many_requests(math.ceil(wait))
        pace.rested_at = max(pace.rested_at, now) + 1
        pace.recent.append(now)
        self._recent.append(now)

    def bar(self, chat_id: int, until: float) -> None:
        """Hold a chat to the `retry_after` of an injected 429."""
        if self.enforced:
            self._pace(chat_id).barred_until = until

    def forget(self, chat_id: int) -> None:
        self._chats.pop(chat_id, None)

    def _pace(self, chat_id: int) -> _Pace:
        if chat_id not in self._chats:
            self._chats[chat_id] = _Pace()
        return self._chats[chat_id]
