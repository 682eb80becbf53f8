"""AES-256-GCM for what players keep private.

A sealed value is a format byte, the key's 4-byte id, a 12-byte nonce, then the ciphertext.
"""

import hashlib
import os
from collections.abc import Sequence
from functools import cache

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

FORMAT = b"\x01"
HEADER_SIZE = 5
NONCE_SIZE = 12


class Unreadable(Exception):
    """The value was sealed with another key, or has been altered."""


@cache
def _derive(key: str) -> tuple[bytes, AESGCM]:
    # A host may choose a phrase rather than random bytes, so make guessing costly.
    material = hashlib.scrypt(key.encode(), salt=b"tablee", n=2**14, r=8, p=1, dklen=36)
    return FORMAT + material[32:], AESGCM(material[:32])


class Cipher:
    """Seals with the first key, and opens with any of them."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._keys = dict(_derive(key) for key in keys)
        self._header = next(iter(self._keys))
        self.key_id = self._header[len(FORMAT) :].hex()

    def seal(self, plain: bytes, place: str) -> bytes:
        """`place` names the column, so that a value cannot be moved to another."""
        nonce = os.urandom(NONCE_SIZE)
        return self._header + nonce + self._keys[self._header].encrypt(nonce, plain, place.encode())

    def open(self, sealed: bytes, place: str) -> bytes:
        body = HEADER_SIZE + NONCE_SIZE
        try:
            key = self._keys[sealed[:HEADER_SIZE]]
            return key.decrypt(sealed[HEADER_SIZE:body], sealed[body:], place.encode())
        except (KeyError, InvalidTag, ValueError):
            raise Unreadable(place) from None

    def reseal(self, sealed: bytes, place: str) -> bytes:
        return self.seal(self.open(sealed, place), place)

    def knows(self, sealed: bytes) -> bool:
        return sealed[:HEADER_SIZE] in self._keys

    def is_current(self, sealed: bytes) -> bool:
        return sealed.startswith(self._header)
