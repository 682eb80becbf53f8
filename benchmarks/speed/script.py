"""The calls of a measured run, dealt out evenly over its taps, for the baseline to make again."""

from typing import NamedTuple

from bot.sandbox.params import Upload

NOT_REPLAYED = ("getUpdates", "answerCallbackQuery")


class Recorded(NamedTuple):
    method: str
    text: str
    rows: list[list[str]]
    picture: bytes | None


def recorded(call):
    params = call.params
    media = params.get("media") or params
    rows = (params.get("reply_markup") or {}).get("inline_keyboard", [])
    uploads = [value.content for value in params.values() if isinstance(value, Upload)]
    return Recorded(
        "editMessageText" if call.method == "editMessageCaption" else call.method,
        params.get("text") or media.get("caption") or "",
        [[button["text"] for button in row] for row in rows],
        uploads[0] if uploads else None,
    )


def script_of(calls, taps):
    made = [recorded(call) for call in calls if call.method not in NOT_REPLAYED]
    return [made[len(made) * tap // taps : len(made) * (tap + 1) // taps] for tap in range(taps)]
