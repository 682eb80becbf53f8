"""Delivers updates to the bot's webhook, again and again until it answers 2xx."""

import asyncio
import re

import aiohttp
from yarl import URL

from bot.clock import Clock
from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.loopback import is_loopback
from bot.sandbox.model import Json, Pending
from bot.sandbox.updates import Updates

DEFAULT_CONNECTIONS = 40
LONGEST_PAUSE = 60
_SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")


class Webhook:
    def __init__(self, updates: Updates, clock: Clock) -> None:
        self.url = ""
        self._updates = updates
        self._clock = clock
        self._connections = DEFAULT_CONNECTIONS
        self._last_error: Json = {}
        self._task: asyncio.Task[None] | None = None
        self._ending: set[asyncio.Task[None]] = set()

    def start(self, url: str, secret: str, connections: int) -> None:
        try:
            address = URL(url)
        except ValueError:
            raise bad_request("invalid webhook URL specified") from None
        if address.scheme not in ("http", "https") or not is_loopback(address.host):
            raise bad_request("bad webhook: the sandbox delivers to loopback addresses only")
        if not _SECRET.fullmatch(secret):
            raise bad_request("secret token contains unallowed characters")
        self.stop()
        self._updates.end_poll(ApiError(409, "Conflict: terminated by setWebhook request"))
        self.url, self._connections = url, min(max(connections, 1), 100)
        self._task = asyncio.create_task(self._run(secret))

    def stop(self) -> None:
        self.url, self._last_error = "", {}
        if task := self._task:
            self._task = None
            task.cancel()
            self._ending.add(task)
            task.add_done_callback(self._ending.discard)
            self._updates.take_back()

    async def close(self) -> None:
        self.stop()
        await asyncio.gather(*self._ending, return_exceptions=True)

    def info(self) -> Json:
        info = {
            "url": self.url,
            "has_custom_certificate": False,
            "pending_update_count": len(self._updates.unconfirmed()),
            **self._last_error,
        }
        if self.url:
            info["max_connections"] = self._connections
        if self._updates.allowed:
            info["allowed_updates"] = self._updates.allowed
        return info

    async def _run(self, secret: str) -> None:
        headers = {"Content-Type": "application/json"}
        if secret:
            headers["X-Telegram-Bot-Api-Secret-Token"] = secret
        connector = aiohttp.TCPConnector(limit=self._connections)
        async with (
            aiohttp.ClientSession(connector=connector, headers=headers) as session,
            asyncio.TaskGroup() as deliveries,
        ):
            while True:
                while pending := self._updates.lend():
                    deliveries.create_task(self._deliver(session, self.url, pending))
                await self._updates.arrivals.next().wait()

    async def _deliver(self, session: aiohttp.ClientSession, url: str, pending: Pending) -> None:
        pause = 1
        while self._clock.now() < pending.expires:
            try:
                # A redirect is a failure, as on Telegram; it could also lead off this machine.
                post = session.post(url, data=bytes(pending.body), allow_redirects=False)
                async with post as response:
                    await response.read()
                if 200 <= response.status < 300:
                    break
                failure = f"Wrong response from the webhook: {response.status} {response.reason}"
            except (aiohttp.ClientError, TimeoutError):
                failure = "Connection failed"
            now = int(self._clock.now())
            self._last_error = {"last_error_date": now, "last_error_message": failure}
            await self._clock.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)
        self._updates.settle(pending)
