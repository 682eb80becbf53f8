import pytest

from bot.sandbox import serve_sandbox
from bot.sandbox.errors import Impossible


async def test_privacy_mode_lets_through_commands_replies_and_service(api, lea, tom, club, heard):
    for unheard in ("hello", "/ges", "/ges@OtherBot", "see /ges@TableeBot", "@TableeBot hi"):
        lea.say(unheard, club)
    assert heard == []
    lea.say("/ges@tableebot", club)
    await api("sendMessage", chat_id=club.id, text="Lobby")
    lea.say("/stop", club)
    lea.say("a reply", reply_to=club.last)
    club.another_bot_speaks()
    lea.say("/help", club)
    tom.leave(club)
    texts = [update["message"].get("text") for update in heard]
    assert texts == ["/ges@tableebot", "/stop", "a reply", None]


async def test_an_admin_bot_hears_everything_and_chat_member_if_it_asks(api, tom, club, heard):
    club.add_bot(admin=True)
    tom.say("hello", club)
    tom.leave(club)
    await api("getUpdates", allowed_updates=["chat_member"])
    tom.join(club)
    kinds = [list(update)[1] for update in heard]
    assert kinds == ["my_chat_member", "message", "message", "chat_member"]


async def test_the_bot_cannot_write_first(api, tom, club):
    async def write():
        return (await api("sendMessage", chat_id=tom.id, text="hi")).description

    assert await write() == "Bad Request: chat not found"
    tom.say("/ges@TableeBot", club)
    assert await write() == "Forbidden: bot can't initiate conversation with a user"
    tom.start()
    assert await write() == ""
    tom.block()
    assert await write() == "Forbidden: bot was blocked by the user"
    tom.unblock()
    assert await write() == ""
    tom.delete_account()
    assert await write() == "Forbidden: user is deactivated"


@pytest.mark.parametrize(
    ("happen", "status", "description"),
    [
        (lambda g: g.remove_bot(), "kicked", "bot was kicked from the supergroup chat"),
        (lambda g: g.remove_bot(ban=False), "left", "bot is not a member of the supergroup chat"),
        (lambda g: g.delete(), "left", "the group chat was deleted"),
        (lambda g: g.mute_bot(), "restricted", "rights to send text messages to the chat"),
    ],
)
async def test_a_group_can_shut_the_bot_out(api, club, heard, happen, status, description):
    happen(club)
    assert heard[-1]["my_chat_member"]["new_chat_member"]["status"] == status
    assert (await api("sendMessage", chat_id=club.id, text="x")).description.endswith(description)


async def test_a_bot_limited_to_text_cannot_send_pictures(api, club):
    club.mute_bot(text_only=True)
    assert (await api("sendMessage", chat_id=club.id, text="x")).ok
    assert "send photos" in (await api("sendPhoto", chat_id=club.id, photo="x")).description


async def test_an_anonymous_admin_speaks_as_the_group_but_taps_as_themself(tom, club, heard):
    club.promote(tom, anonymous=True)
    tom.tap_data(tom.say("/stop@TableeBot", club), "yes")
    said, tapped = heard
    assert said["message"]["from"]["username"] == "GroupAnonymousBot"
    assert said["message"]["sender_chat"]["id"] == club.id
    assert tapped["callback_query"]["from"]["id"] == tom.id


async def test_a_topic_can_be_written_in_until_it_is_closed_or_deleted(telegram, api, lea, heard):
    forum = telegram.add_group("Class", [lea], kind="forum")
    topic = forum.add_topic("Table 1")

    async def write(thread):
        reply = await api("sendMessage", chat_id=forum.id, text="x", message_thread_id=thread)
        return reply.description.removeprefix("Bad Request: ")

    lea.say("/ges@TableeBot", forum, topic=topic)
    said = heard[-1]["message"]
    assert (said["message_thread_id"], said["is_topic_message"]) == (topic, True)
    assert await write(topic) == ""
    assert len(forum.in_topic(topic)) == 2
    assert await write(1) == "message thread not found"
    forum.close_topic(topic)
    assert await write(topic) == "TOPIC_CLOSED"
    forum.delete_topic(topic)
    assert (await write(topic), forum.messages) == ("message thread not found", [])


async def test_a_reply_has_a_thread_id_that_is_no_topic(api, lea, club, heard):
    first = lea.say("hello", club)
    lea.say("/ges@TableeBot", reply_to=first)
    said = heard[-1]["message"]
    assert said["message_thread_id"] == first.id and "is_topic_message" not in said
    assert not (await api("sendMessage", chat_id=club.id, text="x", message_thread_id=first.id)).ok


async def test_a_startgroup_link_adds_the_bot_and_passes_its_payload(telegram, lea, heard):
    group = telegram.add_group("New", [lea], with_bot=False)
    lea.open_link("https://t.me/TableeBot?startgroup=ges", group)
    assert heard[0]["my_chat_member"]["from"]["id"] == lea.id
    assert heard[-1]["message"]["text"] == "/start@TableeBot ges"


async def test_an_outsider_can_tap_in_a_public_group_only(telegram, api, lea, tom, heard):
    public = telegram.add_group("Open", [lea], username="open_club")
    tom.tap_data(lea.say("hello", public), "join")
    assert heard[-1]["callback_query"]["from"]["id"] == tom.id
    assert (await api("getChat", chat_id="@open_club")).result["id"] == public.id
    with pytest.raises(Impossible, match="not in this chat"):
        tom.tap_data(lea.say("hello", telegram.add_group("Closed", [lea])), "join")


async def test_a_person_cannot_do_what_telegram_would_not_let_them(lea, tom, club):
    with pytest.raises(Impossible, match="no button"):
        lea.tap(club, "➕")
    with pytest.raises(Impossible, match="4096"):
        lea.say("x" * 4097)
    with pytest.raises(Impossible, match="someone else's"):
        tom.delete(lea.say("mine", club))
    with pytest.raises(Impossible, match="deep link"):
        lea.open_link("t.me/TableeBot?start=" + "x" * 65)


async def test_bounded_history_keeps_the_latest_messages(clock):
    async with serve_sandbox(clock, history=2) as telegram:
        lea = telegram.add_person("Léa")
        for text in "abc":
            lea.say(text)
        assert [message.text for message in lea.chat.messages] == ["b", "c"]
        telegram.discard(lea)
        assert telegram.world.state.chats == {}
