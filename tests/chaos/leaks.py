"""Passwords and typed texts, which are watched in every chat, every button and the bot's log."""

import re

from bot.account.passphrase import WORDS_IN_PHRASE
from tests.chaos.plan import Check

_TYPED = re.compile(r"hush(\d+)x\d+x")


class Secrets:
    def __init__(self, report):
        self._report = report
        self._typed = 0
        self._passwords = {}
        """The words of each, and the chats that it was offered to."""

    def to_type(self, party):
        """Who may read it within its own game is for that game's oracle to say."""
        self._typed += 1
        return f"hush{party.number}x{self._typed}x"

    def see(self, message, party):
        if message.text.startswith("🔑"):
            for phrase in message.marked("spoiler"):
                self._passwords.setdefault(tuple(phrase.split()), set()).add(message.chat_id)
        hidden = " ".join(f"{b.text} {b.callback_data or b.url}" for b in message.buttons)
        elsewhere = any(int(number) != party.number for number in _TYPED.findall(message.text))
        overseen = any(message.chat_id not in owners for owners in self._owners_in(message.text))
        if elsewhere or overseen or _TYPED.search(hidden) or any(self._owners_in(hidden)):
            self._report.fail(Check.LEAK_IN_CHAT, f"{party}: {message.text!r} {hidden!r}")

    def search_log(self, log, others):
        for line in log.split("\n"):
            if _TYPED.search(line) or any(self._owners_in(line)) or any(s in line for s in others):
                self._report.fail(Check.LEAK_IN_LOG, line)

    def _owners_in(self, text):
        words = re.split(r"[\s<>]+", text)
        runs = zip(*(words[start:] for start in range(WORDS_IN_PHRASE)), strict=False)
        return (self._passwords[run] for run in runs if run in self._passwords)
