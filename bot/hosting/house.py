"""What stays the same while the bot runs: its name, its settings, its games."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.hosting.host import Host
from bot.hosting.routes import Routes
from bot.settings import Settings
from bot.wire.updates import User


@dataclass(frozen=True)
class House:
    me: User
    settings: Settings
    hosts: Mapping[str, Host[Any, Any, Any, Any]]
    """Every game, so that one that is no longer on offer can still be erased."""
    offered: Mapping[str, Host[Any, Any, Any, Any]]
    routes: Routes

    def link(self, name: str, *detail: str | int) -> str:
        """Opens the private chat, and calls `Routes.link(name)` once Start is pressed."""
        return f"https://t.me/{self.me.username}?start={name}_{'_'.join(map(str, detail))}"

    @property
    def group_link(self) -> str:
        return f"https://t.me/{self.me.username}?startgroup=hello"
