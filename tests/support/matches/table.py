"""A table of Matches, for the tests of what every game shares."""

from tests.support.matches.host import MatchesHost

HOSTS = [MatchesHost()]


async def open_lobby(rig, players, group=None, *, topic=None, pace=None):
    group = group or rig.group("Club", players)
    await players[0].say("/matches", group, topic=topic)
    lobby = group.last.id
    for player in players[1:]:
        await player.tap("➕", group.message(lobby))
    if pace:
        await players[0].tap("⚙️", group.message(lobby))
        await players[0].tap(f"○ {pace}", group.message(lobby))
    return group


async def start_game(rig, players, group=None, **how):
    group = await open_lobby(rig, players, group, **how)
    await players[0].tap("▶️", group)
    return group


def mover(players):
    return next((player for player in players if player.chat.with_button("Take 1")), None)


async def finish(players):
    while player := mover(players):
        await player.tap("Take 2" if player.chat.with_button("Take 2") else "Take 1")
