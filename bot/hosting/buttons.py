"""A button's data. It stays in people's chats, so every later release must read this format.

    g:GAME:STEP:mSEAT.N   the Nth legal move of a seat
    g:GAME:STEP:hACTION   an action of the game's host
    g:GAME::pPAGE         another page of the same screen
    g:GAME::vVERB.DETAIL  something that every game has, such as joining
    n:MENU:DETAIL         a button that belongs to no game's screen

An empty step is good at any step. Clients can forge all of it.
"""

import re
from typing import NamedTuple

from bot.hosting.screen import Button
from bot.limits import BUTTON_BYTES

_GAME = re.compile(r"g:([a-z0-9]{1,20}):(\d{0,9}):([mhpv])([ -~]*)", re.ASCII)
_MENU = re.compile(r"n:([\w-]+):([ -~]*)", re.ASCII)


class GameButton(NamedTuple):
    game_id: str
    step: int | None
    kind: str
    detail: str


class MenuButton(NamedTuple):
    menu: str
    detail: str


def parse(data: str) -> GameButton | MenuButton | None:
    if match := _GAME.fullmatch(data):
        return GameButton(match[1], int(match[2]) if match[2] else None, match[3], match[4])
    if match := _MENU.fullmatch(data):
        return MenuButton(match[1], match[2])
    return None


def _button(label: str, data: str) -> Button:
    if len(data) > BUTTON_BYTES or not data.isascii():
        raise ValueError(f"a button's data is at most {BUTTON_BYTES} ASCII characters")
    return Button(label, data)


def game_button(label: str, game_id: str, code: str, step: int | None = None) -> Button:
    return _button(label, f"g:{game_id}:{'' if step is None else step}:{code}")


def menu_button(label: str, menu: str, *detail: str | int) -> Button:
    """Calls the handler of `Routes.menu(menu)` with the details joined by colons."""
    return _button(label, f"n:{menu}:{':'.join(map(str, detail))}")
