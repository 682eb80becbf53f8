"""Time as players feel it, which stands still while the bot is down or the machine is busy."""

import asyncio
from contextlib import suppress


class Pulse:
    """A bystander asks for help, again and again. Each answer is a beat, a second apart at best."""

    def __init__(self, telegram):
        self.beats = 0
        self.person = telegram.add_person("Bystander")

    async def run(self):
        chat = self.person.chat
        while True:
            await asyncio.sleep(1)
            for message in chat.messages:
                chat.delete_message(message)
            self.person.say("/help")
            with suppress(TimeoutError):
                await chat.until(lambda: chat.last, within=30)
                self.beats += 1
