"""A call's parameters, the same whether they came as JSON, a form or a multipart body."""

import contextlib
from dataclasses import dataclass, field
from typing import Any, TypeVar

import msgspec
from aiohttp import web

from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.model import Json

Value = TypeVar("Value")

# A form carries these as JSON inside a string.
_ENCODED = frozenset(
    """allow_sending_without_reply allowed_updates cache_time caption_entities chat_id commands
    disable_content_type_detection disable_notification disable_web_page_preview
    drop_pending_updates entities has_spoiler limit link_preview_options max_connections media
    message_id message_ids message_thread_id offset protect_content reply_markup reply_parameters
    reply_to_message_id scope show_alert show_caption_above_media timeout user_id
    """.split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes = field(repr=False)


class Params:
    def __init__(self, values: Json) -> None:
        self.values = values

    def optional(self, name: str, kind: type[Value]) -> Value | None:
        value = self.values.get(name)
        if value is None or type(value) is kind:
            return value
        raise bad_request(f"can't parse {name}: wrong type")

    def get(self, name: str, default: Value) -> Value:
        value = self.optional(name, type(default))
        return default if value is None else value

    def required(self, name: str, kind: type[Value]) -> Value:
        value = self.optional(name, kind)
        if value is None:
            raise bad_request(f"{name} is empty")
        return value

    def listed(self, name: str, item: type[Value]) -> list[Value] | None:
        if name not in self.values:
            return None
        try:
            return [msgspec.convert(value, item) for value in self.required(name, list)]
        except msgspec.ValidationError as error:
            raise bad_request(f"can't parse {name}: {error}") from None


async def read_params(request: web.Request) -> Params:
    values: dict[str, Any] = dict(request.query) if request.query_string else {}
    try:
        if request.content_type == "application/json":
            values |= msgspec.json.decode(await request.read() or b"{}", type=dict[str, Any])
        else:
            for name, part in (await request.post()).items():
                if isinstance(part, web.FileField):
                    with part.file:
                        values[name] = Upload(part.filename, part.file.read())
                else:
                    values[name] = part if isinstance(part, str) else part.decode()
    except web.HTTPRequestEntityTooLarge:
        raise ApiError(413, "Request Entity Too Large") from None
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise bad_request(f"can't parse the request's body: {error}") from None
    for name in _ENCODED.intersection(values):
        if isinstance(text := values[name], str):
            with contextlib.suppress(msgspec.DecodeError, RecursionError):  # "@username" stays
                values[name] = msgspec.json.decode(
                    {"True": "true", "False": "false"}.get(text, text)
                )
    return Params({name: value for name, value in values.items() if value is not None})
