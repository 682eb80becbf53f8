"""Chance that replays: `random` does not promise the same shuffle in every Python version."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

Item = TypeVar("Item")


class Draws:
    """A stream of draws, fixed by a secret seed and by what they are for, such as a turn."""

    def __init__(self, seed: bytes, *purpose: str | int) -> None:
        self._prefix = seed + "/".join(map(str, purpose)).encode()
        self._drawn = 0

    def below(self, limit: int) -> int:
        self._drawn += 1
        digest = blake2b(self._prefix + self._drawn.to_bytes(4, "big"), digest_size=16).digest()
        return int.from_bytes(digest, "big") % limit

    def one_of(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
