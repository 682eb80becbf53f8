from tests.support.matches.table import finish, mover, start_game


async def test_a_computer_takes_over_from_a_player_who_leaves(bare):
    lea, tom = await bare.meet("Léa", "Tom")
    club = await start_game(bare, [lea, tom])
    await lea.say("/leave", club)
    assert "someone else’s" in (await tom.tap("🚪", club)).text
    await lea.tap("🚪", club)

    assert not [message for message in lea.chat.messages if " left · " in message.text]
    assert "A player left. 🤖 Ada plays on" in club.from_bot[0].text
    await finish([tom])
    assert club.from_bot[0].text.startswith("🏁")


async def test_a_newcomer_in_the_group_takes_over_a_computers_seat(bare):
    (lea,), ana = await bare.meet("Léa"), bare.player("Ana")
    club = await start_game(bare, [lea], bare.group("Club", [lea, ana]))
    await ana.tap("➕", club)
    await lea.tap("Take 1")
    assert mover([lea, ana]) is ana
    assert "Ana took over" in club.last_text


async def test_a_game_whose_players_have_all_gone_pauses_and_frees_its_group(bare):
    lea, tom = everyone = await bare.meet("Léa", "Tom")
    club = await start_game(bare, [lea], bare.group("Club", everyone))
    table = club.last.id
    await lea.say("/leave")
    await lea.tap("🚪")
    assert club.message(table).text.startswith("⏸")

    await tom.say("/matches", club)
    assert "1. Tom" in club.last_text
    await tom.tap("🚪", club)
    await tom.tap("➕", club.message(table))
    assert mover([tom]) is tom


async def test_the_table_is_told_of_a_player_who_blocks_the_bot_and_plays_on(bare):
    lea, tom = await bare.meet("Léa", "Tom")
    club = await start_game(bare, [lea, tom], pace="No clock")
    await bare.after(lea.person.block())
    assert "I cannot write to Léa" in club.last_text
    assert mover([tom]) is tom

    await bare.after(lea.person.unblock())
    await lea.tap("▶️ Take my seat back")
    await tom.tap("Take 1")
    assert lea.chat.last.button("Take 1")


async def test_a_deleted_account_does_not_hold_up_the_table(bare):
    lea, tom = await bare.meet("Léa", "Tom")
    club = await start_game(bare, [lea, tom], pace="No clock")
    tom.person.delete_account()
    await finish([lea])
    assert club.last_text.startswith("🏁")


async def test_a_player_who_leaves_the_group_plays_on_in_private(bare):
    lea, tom = await bare.meet("Léa", "Tom")
    club = await start_game(bare, [lea, tom])
    await bare.after(tom.person.leave(club))
    await finish([lea, tom])
    assert tom.chat.last_text.startswith("🏁")
