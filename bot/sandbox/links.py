"""Deep links to the bot."""

import re
from typing import NamedTuple

from bot.sandbox.model import BOT

_DEEP_LINK = re.compile(
    rf"(?i:(?:https?://)?t\.me/{BOT.username}/?)"
    r"(?:\?(start|startgroup)(?:=([A-Za-z0-9_-]{0,64}))?(?:&admin=[a-z_+]+)?)?"
)


class DeepLink(NamedTuple):
    to_group: bool
    payload: str


def deep_link(url: str) -> DeepLink | None:
    found = _DEEP_LINK.fullmatch(url)
    return DeepLink(found[1] == "startgroup", found[2] or "") if found else None
