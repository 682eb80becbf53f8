import pytest

from tests.support.matches.table import finish, mover, start_game


@pytest.fixture
async def table(bare):
    (lea, tom), new = await bare.meet("Léa", "Tom"), bare.player("Léa bis")
    club = await start_game(bare, [lea, tom], bare.group("Club", [lea, tom, new]), pace="No clock")
    await lea.tap("✅")
    return lea, tom, new, club


async def claim(new, club, password):
    await new.say("/reclaim", club)
    await new.tap("🪵 Matches · Léa", club)
    await new.say(password)


async def test_the_password_moves_a_seat_and_the_old_account_and_the_table_are_told(table):
    lea, tom, new, club = table
    old_screen = lea.chat.with_button("Take 1")
    await claim(new, club, "not it at all")
    assert mover([new]) is None
    await new.say(lea.password.upper())

    assert "has moved to the account “Léa bis”" in lea.chat.last_text
    assert "Seat 1 has moved" in club.from_bot[0].text
    assert "no seat" in (await lea.tap("Take 1", old_screen)).text
    await finish([new, tom])
    assert new.chat.with_button("🔁")


async def test_a_password_that_was_reset_cannot_reclaim_for_a_day(bare, table):
    lea, _, new, club = table
    await lea.say("/password")
    await lea.tap("🤷")
    await lea.tap("✅")

    await claim(new, club, lea.password)
    assert "less than a day ago" in new.chat.last_text
    await bare.jump(days=1)
    await claim(new, club, lea.password)
    assert mover([new]) is new
