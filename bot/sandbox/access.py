"""Which chats the bot can reach, and what Telegram says when it cannot."""

from bot.sandbox.errors import bad_request, forbidden
from bot.sandbox.model import Chat
from bot.sandbox.params import Params
from bot.sandbox.world import World


def known_chat(world: World, params: Params) -> Chat:
    chats = world.state.chats
    match params.values.get("chat_id"):
        case None | "":
            raise bad_request("chat_id is empty")
        case int(chat_id):
            chat = chats.get(chat_id)
        case name:
            public = (chat for chat in chats.values() if chat.username)
            chat = next((c for c in public if f"@{c.username}".lower() == str(name).lower()), None)
    if chat is None:
        raise bad_request("chat not found")
    if chat.type == "private":
        if chat.bot.status == "left" and not world.state.users[chat.id].met_bot:
            raise bad_request("chat not found")
    elif chat.deleted:
        raise forbidden("the group chat was deleted")
    elif chat.bot.status == "kicked":
        raise forbidden(f"bot was kicked from the {chat.type} chat")
    elif chat.bot.status == "left":
        raise forbidden(f"bot is not a member of the {chat.type} chat")
    return chat


def current_chat(world: World, params: Params) -> Chat:
    chat = known_chat(world, params)
    check_not_upgraded(chat)
    return chat


def check_not_upgraded(chat: Chat) -> None:
    if chat.migrated_to:
        raise bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to
        )


def writable_chat(world: World, params: Params, content: str = "text messages") -> Chat:
    chat = known_chat(world, params)
    if chat.type == "private":
        if world.state.users[chat.id].deleted:
            raise forbidden("user is deactivated")
        if chat.bot.status == "kicked":
            raise forbidden("bot was blocked by the user")
        if chat.bot.status == "left":
            raise forbidden("bot can't initiate conversation with a user")
    if not (chat.bot.can_send_text if content == "text messages" else chat.bot.can_send_media):
        raise bad_request(f"not enough rights to send {content} to the chat")
    return chat


def open_topic(chat: Chat, thread_id: int | None) -> int | None:
    """The topic that a `message_thread_id` names. General has none."""
    if not thread_id:
        return None
    if thread_id not in chat.topics:
        raise bad_request("message thread not found")
    if chat.topics[thread_id].closed and not chat.bot.admin:
        raise bad_request("TOPIC_CLOSED")
    return thread_id
