"""A local stand-in for Telegram: a strict Bot API server, people to act as, and a chat page.

It imports nothing of ours but `bot.clock`, and only the command line imports it.
"""

from bot.sandbox.chats import ChatView, Group
from bot.sandbox.faults import Fault
from bot.sandbox.model import Attachment, Button, Entity, Message
from bot.sandbox.page.opening import open_sandbox
from bot.sandbox.people import Person
from bot.sandbox.sandbox import Sandbox, serve_sandbox
from bot.sandbox.server import Call
from bot.sandbox.taps import Answer, Tap

__all__ = [
    "Answer",
    "Attachment",
    "Button",
    "Call",
    "ChatView",
    "Entity",
    "Fault",
    "Group",
    "Message",
    "Person",
    "Sandbox",
    "Tap",
    "open_sandbox",
    "serve_sandbox",
]
