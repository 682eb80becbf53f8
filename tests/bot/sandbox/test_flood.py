import pytest


@pytest.fixture(autouse=True)
def enforced(telegram):
    telegram.flood.enforced = True


async def test_a_chat_takes_a_burst_of_three_then_one_a_second_edits_included(api, clock, lea):
    async def send():
        return await api("sendMessage", chat_id=lea.id, text="x")

    assert (await send()).ok and (await send()).ok
    assert (await api("editMessageText", chat_id=lea.id, message_id=lea.chat.last.id, text="y")).ok
    refused = await send()
    assert refused.description == "Too Many Requests: retry after 1"
    assert (refused.status, refused.parameters) == (429, {"retry_after": 1})
    clock.advance(1)
    assert [(await send()).ok, (await send()).ok] == [True, False]


async def test_a_group_takes_twenty_in_any_minute_and_a_private_chat_more(api, clock, lea, club):
    for _ in range(21):
        in_group = await api("sendMessage", chat_id=club.id, text="x")
        await api("sendMessage", chat_id=lea.id, text="x")
        clock.advance(1)
    assert (len(club.messages), len(lea.chat.messages)) == (20, 21)
    assert in_group.parameters == {"retry_after": 40}
    clock.advance(39)
    assert (await api("sendMessage", chat_id=club.id, text="x")).ok


async def test_the_bot_sends_thirty_a_second_in_all_and_answers_are_free(telegram, api, lea):
    people = [telegram.add_person("P", started=True) for _ in range(31)]
    statuses = [(await api("sendMessage", chat_id=p.id, text="x")).status for p in people]
    assert (statuses, telegram.flood.refusals) == ([200] * 30 + [429], 1)
    tap = lea.tap_data(lea.say("hello"), "data")
    assert (await api("answerCallbackQuery", callback_query_id=tap.id)).ok
