from sqlalchemy import BigInteger, func, select

from db.schema import metadata
from tests.support.matches.table import finish, open_lobby, start_game


def places_naming(work, person_id):
    return [
        f"{table.name}.{column.name}"
        for table in metadata.sorted_tables
        for column in table.columns
        if isinstance(column.type, BigInteger)
        if work.tx.run(select(func.count()).where(column == person_id)).scalar()
    ]


async def test_forget_erases_a_person_and_leaves_the_others_games_playable(bare):
    lea, tom = await bare.meet("Léa", "Tom")
    await start_game(bare, [lea, tom])
    await finish([lea, tom])
    playing = await start_game(bare, [lea, tom])
    waiting = await open_lobby(bare, [lea, tom])
    await lea.say("/matches")
    await lea.say("/forget")
    assert "people.id" in await bare.read(lambda work: places_naming(work, lea.id))

    await lea.tap("✅ Erase")

    assert await bare.read(lambda work: places_naming(work, lea.id)) == []
    assert "forgotten you" in lea.chat.last_text
    assert "1. Tom\n2. —" in waiting.last_text
    await finish([tom])
    assert playing.last_text.startswith("🏁")
    assert "Léa" not in playing.last_text


async def test_privacy_says_who_can_read_and_what_forget_does_not_reach(bare):
    (lea,) = await bare.meet("Léa")
    await lea.say("/privacy")
    for fact in ("not end-to-end encrypted", "holds the encryption key", "old backups"):
        assert fact in lea.chat.last_text


async def test_someone_whom_the_bot_no_longer_serves_can_still_be_forgotten(bare):
    (lea,) = await bare.meet("Léa")
    await bare.restart(allowed_chats=frozenset([-1]))
    await lea.say("/help")
    await lea.say("/forget")
    await lea.tap("✅ Erase")
    await bare.jump(days=2)
    assert await bare.read(lambda work: places_naming(work, lea.id)) == []
