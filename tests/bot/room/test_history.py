from tests.support.matches.table import finish, mover, start_game


async def test_the_log_pages_through_every_move_and_only_for_its_own_people(bare):
    lea, tom, eve = await bare.meet("Léa", "Tom", "Eve")
    club = await start_game(bare, [lea, tom])
    while player := mover([lea, tom]):
        await player.tap("Take 1")

    await tom.say("/log", club)
    last = club.last
    assert "page 2 of 2" in last.text
    await tom.tap("⬅️", club)
    assert last.text.count("took 1") + club.last_text.count("took 1") == 25

    await eve.say("/help")
    answer = await eve.tap_data(eve.chat.last, last.button("⬅️").callback_data)
    assert "no seat" in answer.text


async def test_stats_count_a_persons_games_and_a_groups(bare):
    lea, tom = await bare.meet("Léa", "Tom")
    club = await start_game(bare, [lea, tom])
    while player := mover([lea, tom]):
        await player.tap("Take 1")
    await lea.say("/matches")
    await finish([lea])

    await tom.say("/stats", club)
    assert club.last_text.splitlines() == [
        "📊 🪵 Matches · 1 game",
        "Léa · 1 win in 1 game · best score 9",
        "Tom · 0 wins in 1 game · best score 8",
    ]
    await lea.say("/stats")
    assert lea.chat.last_text.endswith("2 games\nLéa · 2 wins in 2 games · best score 13")
