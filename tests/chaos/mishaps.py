"""What befalls a table in mid-game. Each game has one of these."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from tests.chaos.choices import having


class Mishap(NamedTuple):
    name: str
    happen: Callable
    kinds: tuple[str, ...] = ("ges", "gages")
    fewest_people: int = 1
    needs_group: bool = False
    needs_clock: bool = False
    group_kind: str | None = None


async def _a_while(party):
    await asyncio.sleep(party.dice.uniform(0.3, 3))
    # The sandbox retries each webhook delivery alone, so an undoing could overtake its doing.
    if party.evening.plan.webhook:
        mine, waiting = set(party.updates), party.telegram.world.updates.unconfirmed
        await party.telegram.until(lambda: not mine & {each.id for each in waiting()}, None)


async def _until(party, look):
    while not (found := look()) and not party.is_over:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    return found


async def nothing(party):
    pass


async def block_and_return(party):
    player = party.dice.choice(party.players)
    player.attentive = False
    player.person.block()
    await _a_while(party)
    player.person.unblock()
    player.attentive = True


async def all_block(party):
    party.is_deserted = True
    for player in party.players:
        player.attentive = False
        player.person.block()


async def silent_and_return(party):
    player = party.dice.choice(party.players)
    player.attentive = False
    chat = player.person.chat
    await _until(party, lambda: any(having(m, "vback", "vresume") for m in player.screens(chat)))
    player.attentive = True


async def all_silent(party):
    party.is_deserted = True
    for player in party.players:
        player.attentive = False


async def give_up_seat(party):
    player = party.players[-1]
    chat = player.person.chat
    player.has_left = party.changed_seats = True
    player.person.say("/leave")
    for _ in range(2):
        if question := await _until(party, lambda: chat.with_button("🚪")):
            player.press(question, question.button("🚪"))
            await _a_while(party)
    party.leaver_returns = party.dice.random() < 0.5
    if party.leaver_returns:
        seen = chat.last.id if chat.last else 0
        await _until(party, lambda: any(m.id > seen for m in player.screens(chat)))
        player.has_left = False


async def leave_group_and_return(party):
    person = party.players[-1].person
    person.leave(party.group)
    await _a_while(party)
    person.join(party.group)


async def upgrade(party):
    party.group.upgrade()
    party.evening.parties[party.group.id] = party


async def mute(party):
    party.group.mute_bot()
    await _a_while(party)
    party.group.unmute_bot()


async def remove_bot(party):
    party.group.remove_bot(ban=False)
    await _a_while(party)
    party.group.add_bot()


async def delete_screen(party):
    player = party.players[0]
    for message in player.screens(player.person.chat)[:1]:
        party.deleted.add((message.chat_id, message.id))
        player.person.delete(message)
        player.person.say("/resume")


async def pause(party):
    party.command(party.dice.choice(party.players), "/pause")


MISHAPS = (
    Mishap("nothing", nothing, needs_group=True),
    Mishap("a player falls silent, then returns", silent_and_return, ("ges",), 1, True, True),
    Mishap("all fall silent for good", all_silent, ("ges",), 1, True, True),
    Mishap("a player blocks the bot, then returns", block_and_return),
    Mishap("the group is upgraded", upgrade, needs_group=True, group_kind="group"),
    Mishap("the bot is muted for a while", mute, needs_group=True),
    Mishap("a player gives up their seat", give_up_seat, ("ges",), fewest_people=2),
    Mishap("a player leaves the group, then returns", leave_group_and_return, fewest_people=2),
    Mishap("all block the bot for good", all_block, ("ges",)),
    Mishap("a screen is deleted", delete_screen),
    Mishap("the bot is removed, then added", remove_bot, needs_group=True),
    Mishap("the game is paused", pause),
)


def mishaps_of(kind, plan):
    return [m for m in MISHAPS if kind in m.kinds and (plan.speed > 1 or not m.needs_clock)]
