from tests.support import gages
from tests.support.matches.table import finish, mover, start_game


async def test_someone_who_left_the_group_gets_a_rematch_without_it(bare):
    lea, tom = await bare.meet("Léa", "Tom")
    club = await start_game(bare, [lea, tom])
    await finish([lea, tom])
    await bare.after(tom.person.leave(club))

    await tom.tap("🔁")
    await tom.tap("▶️ Start")

    assert mover([lea, tom]) is lea
    assert len(club.from_bot) == 1


async def test_a_partner_who_said_no_is_not_seated_again_from_any_old_screen(rig):
    couple = await (await gages.seat_couple(rig)).begin()
    await couple.play()
    lea, tom = couple.players
    won = couple.group.last
    await lea.tap("🔁", won)
    await tom.say("/stop")
    await tom.tap("✅")
    since = len(rig.calls)

    await lea.tap("🔁", won)

    assert "1. Léa\n2. —" in couple.group.last_text
    assert not [call for call in rig.writes(since) if call.chat_id == tom.id]


async def test_a_forfeit_that_is_still_owed_can_be_found_again(rig):
    couple = await (await gages.seat_couple(rig)).begin()
    await couple.play(until=lambda screen: screen.text.startswith("🏁"))
    loser = couple.current
    couple.group.delete_message(couple.screen)

    await loser.say("/resume", couple.group)
    await loser.say("/games")

    assert couple.current is loser
    assert "your move" in loser.chat.last_text
