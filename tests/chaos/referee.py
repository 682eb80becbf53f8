"""Sees one game through: its players, its mishap, a break to compare screens, and its audit."""

import asyncio
from collections import Counter

from db.games import Stage
from tests.chaos import audit
from tests.chaos.plan import Check

GLANCE_SECONDS = 0.5


class Failed(Exception):
    def __init__(self, check, detail=""):
        self.check, self.detail = check, detail


async def referee(party):
    evening, report = party.evening, party.report
    party.open()
    try:
        async with asyncio.TaskGroup() as tasks:
            players = [tasks.create_task(player.live()) for player in party.players]
            story = tasks.create_task(_story(party))
            ending = await _ending(party)
            party.end()
            await story
            for player in players:
                player.cancel()
        report.figures[f"games of {party.kind} {ending}"] += 1
        await asyncio.gather(_updates_handled(party), _screens_agree(party))
    except* Failed as failures:
        failure = failures.exceptions[0]
        report.fail(failure.check, f"{party}: {failure.detail}\n{party.as_seen()}")
    party.end()
    if party.game_id:
        findings, figures = await evening.ledger.read(lambda work: _audit(work, party))
        report.figures += figures
        for check, detail in findings:
            report.fail(check, f"{party}: {detail}")
    report.figures["taps"] += len(party.pressed)


def _audit(work, party):
    figures = Counter()
    is_started = work.table(party.game_id).started
    return list(audit.whole_game(work, party, figures)) if is_started else [], figures


async def _story(party):
    while not party.is_over and not party.has_begun:
        await party.after_taps(len(party.pressed) + 1)
    reach = 20 if party.kind == "gages" else 10 * len(party.players)
    await party.after_taps(len(party.pressed) + party.dice.randrange(reach))
    if party.is_over or party.evening.plan.planted:
        return
    party.report.figures[f"mishap: {party.mishap.name}"] += 1
    await party.mishap.happen(party)
    if not party.is_deserted:
        await party.after_taps(len(party.pressed) + party.dice.randrange(6))
    if not party.is_over:
        party.on_break = True
        await _screens_agree(party)
        party.on_break = False
        party.last_news = party.evening.pulse.beats
        party.report.figures["screens compared in mid-game"] += 1


async def _look(party, look):
    if party.game_id is None:
        return None
    return await party.evening.ledger.read(lambda work: look(work.table(party.game_id)))


def _standing(table):
    if table.game.paused:
        return "paused"
    if table.stage is Stage.OVER:
        return None if any(map(table.moves, range(len(table.seats)))) else "ended"
    return "stopped" if table.stage is Stage.STOPPED else None


async def _ending(party):
    shown = 0
    while True:
        await asyncio.sleep(GLANCE_SECONDS)
        # The database is read only when the table has gone quiet.
        if shown == len(party.shown):
            standing = await _look(party, _standing)
            if standing == "ended" or (standing == "paused" and party.is_deserted):
                return standing if standing == "ended" else "paused, all their people gone"
            if standing == "stopped":
                raise Failed(Check.STUCK, "nobody asked to stop it")
        shown = len(party.shown)
        if party.quiet_for > party.evening.plan.patience and not party.on_break:
            raise Failed(Check.STUCK)


async def _eventually(party, check, look):
    """Wait for `look` to find nothing wrong."""
    pulse = party.evening.pulse
    deadline = pulse.beats + party.evening.plan.patience
    while wrong := await look():
        if pulse.beats > deadline:
            party.report.fail(check, f"{party}: {wrong}\n{party.as_seen()}")
            return
        await asyncio.sleep(GLANCE_SECONDS)


async def _updates_handled(party):
    evening = party.evening

    def look():
        due = [update for update in party.updates if evening.must_be_handled(update)]
        return evening.ledger.read(lambda work: audit.unhandled(work, due))

    await _eventually(party, Check.LOST_UPDATE, look)


async def _screens_agree(party):
    def look():
        chats = [player.person.chat for player in party.players if not player.blocks]
        chats += [party.group] if party.group_is_open else []
        messages = {chat.id: dict(chat.record.messages) for chat in chats}
        return party.evening.ledger.read(
            lambda work: list(audit.stale_screens(work, party, messages))
        )

    await _eventually(party, Check.SCREEN, look)
