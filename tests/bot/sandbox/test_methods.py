import json

import aiohttp
import pytest

from bot.clock import HOUR


def keys(*row_sizes, text="x", data="d"):
    button = {"text": text, "callback_data": data}
    return {"inline_keyboard": [[button] * size for size in row_sizes]}


@pytest.mark.parametrize(
    ("largest", "too_large", "refusal"),
    [
        ({"text": "😀" * 2048}, {"text": "😀" * 2048 + "x"}, "message is too long"),
        ({"text": "<b>" + "&lt;" * 4096 + "</b>"}, {"text": "<b> </b>"}, "message text is empty"),
        ({"text": "a\nb"}, {"text": "a<br>b"}, "can't parse entities"),
        ({"reply_markup": keys(8)}, {"reply_markup": keys(9)}, "reply markup is too long"),
        ({"reply_markup": keys(*[5] * 20)}, {"reply_markup": keys(*[1] * 101)}, "too long"),
        (
            {"reply_markup": keys(5, text="x" * 1900)},
            {"reply_markup": keys(5, text="x" * 2100)},
            "reply markup is too long",
        ),
        (
            {"reply_markup": keys(1, data="é" * 32)},
            {"reply_markup": keys(1, data="é" * 32 + "x")},
            "BUTTON_DATA_INVALID",
        ),
        ({}, {"reply_markup": {"inline_keyboard": [[{"text": "x"}]]}}, "inline keyboard button"),
        ({}, {"reply_markup": "junk"}, "can't parse reply_markup"),
        (
            {"reply_parameters": {"message_id": 99, "allow_sending_without_reply": True}},
            {"reply_parameters": {"message_id": 99}},
            "message to be replied not found",
        ),
    ],
)
async def test_a_message_passes_up_to_each_limit(api, lea, largest, too_large, refusal):
    plain = {"chat_id": lea.id, "text": "x", "parse_mode": "HTML"}
    assert (await api("sendMessage", **plain | largest)).ok
    refused = await api("sendMessage", **plain | too_large)
    assert refused.status == 400 and refusal in refused.description
    assert len(lea.chat.messages) == 1


async def test_json_forms_multipart_and_queries_all_say_the_same(telegram, http, lea):
    url = f"{telegram.url}/bot{telegram.token}/SENDmessage"
    typed = {"chat_id": lea.id, "text": "42", "reply_markup": keys(1), "protect_content": True}
    form = {name: v if isinstance(v, str) else json.dumps(v) for name, v in typed.items()}
    multipart = aiohttp.FormData(form, default_to_multipart=True)
    for body in ({"json": typed}, {"data": form}, {"data": multipart}, {"params": form}):
        await http.post(url, **body)
    assert [(m.text, len(m.buttons), m.protected) for m in lea.chat.messages] == [
        ("42", 1, True)
    ] * 4


async def test_a_bad_token_method_or_body_is_refused(telegram, http, api):
    assert (await http.get(f"{telegram.url}/bot1:wrong/getMe")).status == 401
    assert (await http.get(f"{telegram.url}/file/bot1:wrong/photos/x")).status == 401
    assert (await api("sendPigeon")).status == 404
    url, headers = f"{telegram.url}/bot{telegram.token}/getMe", {"Content-Type": "application/json"}
    for body in (b"{", b"[]", b'{"a": "\xff"}', b'{"a":' + b"[" * 100_000):
        assert (await http.post(url, data=body, headers=headers)).status == 400


async def test_edits_follow_telegrams_rules(api, clock, lea):
    await api("sendMessage", chat_id=lea.id, text="a", reply_markup=keys(1))
    screen = lea.chat.last

    async def edit(message=screen, **params):
        reply = await api("editMessageText", chat_id=lea.id, message_id=message.id, **params)
        return reply.description

    clock.advance(1000 * HOUR)
    assert "not modified" in await edit(text="a\n", reply_markup=keys(1))
    assert "inline keyboard expected" in await edit(text="b", reply_markup={"force_reply": True})
    assert (await edit(text="a"), lea.chat.last.buttons) == ("", [])
    assert "can't be edited" in await edit(lea.say("mine"), text="b")
    lea.delete(screen)
    assert "message to edit not found" in await edit(text="b")


async def test_the_bot_deletes_its_own_and_private_messages_for_48_hours(api, clock, lea, club):
    async def delete(message):
        reply = await api("deleteMessage", chat_id=message.chat_id, message_id=message.id)
        return reply.description.removeprefix("Bad Request: ")

    secret, other, late = lea.say("secret"), lea.say("other"), lea.say("late")
    assert await delete(lea.say("hello", club)) == "message can't be deleted"
    clock.advance(48 * HOUR - 1)
    assert [await delete(secret), await delete(secret)] == ["", "message to delete not found"]
    assert (await api("deleteMessages", chat_id=lea.id, message_ids=[secret.id, other.id])).ok
    clock.advance(1)
    assert (await delete(late), lea.chat.messages) == ("message can't be deleted", [late])


async def test_a_tap_is_answered_once_briefly_and_in_time(api, clock, lea):
    async def answer(tap, **params):
        return (await api("answerCallbackQuery", callback_query_id=tap.id, **params)).description

    message = lea.say("hello")
    tap, late = lea.tap_data(message, "a"), lea.tap_data(message, "b")
    assert "TOO_LONG" in await answer(tap, text="x" * 201)
    for url in ("https://site.invalid", "t.me/OtherBot?start=a", "t.me/TableeBot?start=a:b"):
        assert "URL_INVALID" in await answer(tap, url=url)
    assert await answer(tap, text="x" * 200, show_alert=True) == ""
    assert (await tap.answered()).alert
    assert "too old" in await answer(tap)
    clock.advance(16)
    assert "too old" in await answer(late)


@pytest.mark.parametrize(
    ("method", "params"),
    [
        ("setMyCommands", {"commands": [{"command": "Ges", "description": "x"}]}),
        ("setMyCommands", {"commands": [{"command": "g" * 33, "description": "x"}]}),
        ("setMyCommands", {"commands": [{"command": "ges", "description": "x" * 257}]}),
        ("setMyCommands", {"commands": [], "language_code": "fr-CA"}),
        ("setMyCommands", {"commands": [], "scope": {"type": "everyone"}}),
        ("setMyDescription", {"description": "x" * 513}),
        ("setMyShortDescription", {"short_description": "x" * 121}),
    ],
)
async def test_a_bad_menu_or_description_is_refused(api, method, params):
    assert (await api(method, **params)).status == 400
