"""Each check of tests/support/conformance.py can fail."""

import pytest

from bot.sandbox import serve_sandbox
from bot.sandbox.formatting import Formatted
from tests.support.conformance import Nonconformity, check_conformance, check_html, load_spec

needs_spec = pytest.mark.skipif(not load_spec(), reason="the Bot API's description is absent")


@needs_spec
@pytest.mark.parametrize(
    ("method", "params", "problem"),
    [
        ("sendPigeon", {}, "not a Bot API method"),
        ("sendMessage", {"chat_id": 1}, "lacks"),
        ("sendMessage", {"chat_id": 1, "text": "x", "colour": "red"}, "unknown"),
        ("deleteMessage", {"chat_id": 1, "message_id": True}, "must be Integer"),
        ("getUpdates", {"allowed_updates": [1]}, "must be String"),
        (
            "editMessageReplyMarkup",
            {"reply_markup": {"inline_keyboard": [[{"text": "x", "data": "y"}]]}},
            "unknown to InlineKeyboardButton",
        ),
        ("deleteMyCommands", {"scope": {"type": "everyone"}}, "must be 'default'"),
    ],
)
def test_a_request_outside_the_bot_api_is_caught(method, params, problem):
    with pytest.raises(Nonconformity, match=problem):
        load_spec().check_request(method, params)


@needs_spec
def test_a_result_outside_the_bot_api_is_caught():
    with pytest.raises(Nonconformity, match="lacks"):
        load_spec().check_result("getMe", {"id": 1})


@needs_spec
async def test_a_malformed_update_fails_the_test_when_the_sandbox_closes(clock):
    with pytest.raises(Nonconformity, match="lacks"):
        async with serve_sandbox(clock) as telegram:
            check_conformance(telegram)
            telegram.world.updates.push("message", {"message_id": 1})


@pytest.mark.parametrize(("html", "problem"), [("a<br>", "TDLib refuses"), ("a&nbsp;", "entity")])
async def test_bad_html_fails_the_test_when_the_sandbox_closes(clock, http, html, problem):
    with pytest.raises(Nonconformity, match=problem):
        async with serve_sandbox(clock) as telegram:
            check_conformance(telegram)
            body = {"chat_id": 1, "text": html, "parse_mode": "HTML"}
            await http.post(f"{telegram.url}/bot{telegram.token}/sendMessage", json=body)


def test_a_parser_that_disagrees_with_tdlib_is_caught():
    with pytest.raises(Nonconformity, match="TDLib reads"):
        check_html("<b>x</b>", parse=Formatted)
