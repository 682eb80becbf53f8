"""The bot's command menus and descriptions."""

import re

import msgspec

from bot.sandbox.errors import bad_request
from bot.sandbox.formatting import utf16_length
from bot.sandbox.model import Chat, Command, Json, Profile, User
from bot.sandbox.params import Params
from bot.sandbox.world import World

_NAME = re.compile(r"[a-z0-9_]{1,32}")
_LANGUAGE = re.compile(r"([a-z]{2})?")


def set_my_commands(world: World, params: Params) -> bool:
    commands = params.listed("commands", Command) or []
    if len(commands) > 100:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not _NAME.fullmatch(command.command):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 0 < utf16_length(command.description.strip()) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    world.state.profile.commands.setdefault(_scope(params), {})[_language(params)] = commands
    return True


def delete_my_commands(world: World, params: Params) -> bool:
    world.state.profile.commands.get(_scope(params), {}).pop(_language(params), None)
    return True


def get_my_commands(world: World, params: Params) -> list[Json]:
    commands = world.state.profile.commands.get(_scope(params), {}).get(_language(params), [])
    return [msgspec.to_builtins(command) for command in commands]


def set_my_description(world: World, params: Params) -> bool:
    text = params.get("description", "")
    if utf16_length(text) > 512:
        raise bad_request("BOT_DESC_INVALID")
    world.state.profile.descriptions[_language(params)] = text
    return True


def set_my_short_description(world: World, params: Params) -> bool:
    text = params.get("short_description", "")
    if utf16_length(text) > 120:
        raise bad_request("BOT_SHARETEXT_INVALID")
    world.state.profile.short_descriptions[_language(params)] = text
    return True


def get_my_description(world: World, params: Params) -> Json:
    return {"description": world.state.profile.descriptions.get(_language(params), "")}


def get_my_short_description(world: World, params: Params) -> Json:
    return {"short_description": world.state.profile.short_descriptions.get(_language(params), "")}


def menu(profile: Profile, chat: Chat, user: User) -> list[Command]:
    """The commands that this person sees in this chat: the narrowest scope wins."""
    if chat.type == "private":
        scopes = [f"chat {chat.id}", "all_private_chats"]
    else:
        scopes = [
            f"chat_member {chat.id} {user.id}",
            f"chat_administrators {chat.id}",
            f"chat {chat.id}",
            "all_chat_administrators",
            "all_group_chats",
        ]
        if not chat.member(user.id).admin:
            scopes = [scope for scope in scopes if "administrators" not in scope]
    for scope in (*scopes, "default"):
        by_language = profile.commands.get(scope, {})
        if commands := by_language.get(_spoken_by(user)) or by_language.get(""):
            return commands
    return []


def description(profile: Profile, user: User) -> str:
    return profile.descriptions.get(_spoken_by(user)) or profile.descriptions.get("", "")


def _spoken_by(user: User) -> str:
    return (user.language or "").partition("-")[0]


def _language(params: Params) -> str:
    language = params.get("language_code", "")
    if not _LANGUAGE.fullmatch(language):
        raise bad_request("invalid language code specified")
    return language


def _scope(params: Params) -> str:
    match params.get("scope", {"type": "default"}):
        case {
            "type": "default"
            | "all_private_chats"
            | "all_group_chats"
            | "all_chat_administrators" as kind
        }:
            return kind
        case {"type": "chat" | "chat_administrators" as kind, "chat_id": chat_id}:
            return f"{kind} {chat_id}"
        case {"type": "chat_member", "chat_id": chat_id, "user_id": user_id}:
            return f"chat_member {chat_id} {user_id}"
    raise bad_request("can't parse BotCommandScope: Unsupported type specified")
