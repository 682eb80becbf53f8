"""Reading `/name@bot detail`."""

import re
from typing import NamedTuple

_COMMAND = re.compile(r"\s*/(\w{1,32})(?:@(\w+))?(?:\s+(.*))?", re.DOTALL | re.ASCII)


class Typed(NamedTuple):
    name: str
    bot: str
    detail: str

    def is_for(self, username: str | None) -> bool:
        return self.bot in ("", (username or "").lower())


def read_command(text: str | None) -> Typed | None:
    if (match := _COMMAND.fullmatch(text or "")) is None:
        return None
    return Typed(match[1].lower(), (match[2] or "").lower(), (match[3] or "").strip())
