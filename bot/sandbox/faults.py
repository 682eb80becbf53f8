"""Faults to inject: for the next matching call, or at random from a seed."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum


class Fault(Enum):
    FLOOD = "429 with retry_after"
    SERVER_ERROR = "500, in JSON"
    BAD_GATEWAY = "502, an HTML page"
    TIMEOUT_BEFORE = "no answer, and no effect"
    TIMEOUT_AFTER = "no answer, though the call took effect"
    DROP_BEFORE = "connection dropped, with no effect"
    DROP_AFTER = "connection dropped, though the call took effect"
    TAP_TOO_OLD = "answerCallbackQuery comes too late"
    SECOND_POLLER = "getUpdates is ended by another poller"

    def fits(self, method: str) -> bool:
        only = {"TAP_TOO_OLD": "answerCallbackQuery", "SECOND_POLLER": "getUpdates"}
        return only.get(self.name, method) == method


@dataclass
class _Planned:
    fault: Fault
    method: str | None
    chat_id: int | None
    times: int

    def matches(self, method: str, chat_id: object) -> bool:
        if self.method is None and method == "getUpdates" and self.fault != Fault.SECOND_POLLER:
            return False
        return (
            self.fault.fits(method)
            and self.method in (None, method)
            and self.chat_id in (None, chat_id)
        )


class Faults:
    def __init__(self) -> None:
        self.retry_after = 1  # seconds, in an injected 429
        self.hang_seconds = 30.0  # a time-out ends then, if the client has not left already
        self.injected = 0
        self._planned: list[_Planned] = []
        self._rate = 0.0
        self._kinds: list[Fault] = []
        self._methods: frozenset[str] | None = None
        self._chance = random.Random(0)

    def once(
        self, fault: Fault, *, method: str | None = None, chat_id: int | None = None, times: int = 1
    ) -> None:
        """Strike the next matching call. With no method named, polls are spared."""
        self._planned.append(_Planned(fault, method, chat_id, times))

    def at_random(
        self,
        rate: float,
        *,
        seed: int,
        kinds: Iterable[Fault] = Fault,
        methods: Iterable[str] | None = None,
    ) -> None:
        self._rate = rate
        self._chance = random.Random(seed)
        self._kinds = list(kinds)
        self._methods = None if methods is None else frozenset(methods)

    def clear(self) -> None:
        self._planned.clear()
        self._rate = 0.0

    @property
    def planned(self) -> int:
        """How many one-shot faults have yet to strike."""
        return sum(plan.times for plan in self._planned)

    def draw(self, method: str, chat_id: object) -> Fault | None:
        for plan in self._planned:
            if plan.matches(method, chat_id):
                plan.times -= 1
                if plan.times <= 0:
                    self._planned.remove(plan)
                self.injected += 1
                return plan.fault
        if not self._rate or (self._methods is not None and method not in self._methods):
            return None
        if self._chance.random() >= self._rate:
            return None
        fitting = [fault for fault in self._kinds if fault.fits(method)]
        self.injected += bool(fitting)
        return self._chance.choice(fitting) if fitting else None
