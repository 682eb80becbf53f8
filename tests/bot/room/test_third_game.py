from tests.support.matches.table import HOSTS, finish, start_game


async def test_a_third_game_plays_to_its_end_with_no_change_to_shared_code(start_rig):
    rig = await start_rig(hosts=HOSTS)
    lea, tom = await rig.meet("Léa", "Tom")
    club = await start_game(rig, [lea, tom])
    assert "25 left · Léa to move" in club.last_text

    await finish([lea, tom])

    assert club.last_text.startswith("🏁 🤖 Chip wins")
    assert len(club.from_bot) == 1
    assert len(await rig.log_of(lea)) == 16
