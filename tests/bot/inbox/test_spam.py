import pytest

from tests.support.matches.table import HOSTS, start_game


@pytest.fixture
async def paced(start_rig):
    return await start_rig(hosts=HOSTS, pacing=True)


async def test_a_flood_of_commands_gets_a_few_answers_and_slows_nobody_else(paced):
    eve, lea = await paced.meet("Eve", "Léa")
    club = paced.group("Club", [eve, lea])
    for _ in range(150):
        eve.person.say("/help")
        eve.person.say("/help@TableeBot", club)
    await lea.say("/help")
    assert len(lea.chat.from_bot) == 1

    await paced.wait(60)
    assert len(eve.chat.from_bot) == 8
    assert "a lot at once" in eve.chat.last_text
    assert len(club.from_bot) <= 6
    await eve.say("/rules")
    assert "Take turns" in eve.chat.last_text


async def test_a_flood_of_useless_taps_gets_six_answers(paced):
    lea, eve = await paced.meet("Léa", "Eve")
    club = await start_game(paced, [lea], paced.group("Club", [lea, eve]))
    taps = [eve.person.tap_data(club.last, "nonsense") for _ in range(200)]
    await paced.settle()
    assert len([tap for tap in taps if tap.answer]) == 6


async def test_commands_that_waited_through_a_stop_are_not_taken_for_spam(paced):
    (lea,) = await paced.meet("Léa")
    await paced.stop()
    for _ in range(12):
        paced.clock.advance(60)
        lea.person.say("/rules")
    await paced.restart()
    await paced.wait(20)
    assert len(lea.chat.from_bot) == 12
