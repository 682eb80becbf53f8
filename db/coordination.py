"""Which worker leads, and how it hears the others: PostgreSQL's locks and notifications."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import psycopg
from sqlalchemy import URL

from db.engine import WORKER, cause_of
from db.errors import Unavailable
from db.notifying import CHANNEL

LEADER_LOCK = 0x7461626C_0002

# Both ends give up on a silent peer within seconds, so that a dead leader's lock is freed,
# and a leader that is cut off steps down before that.
_PROBES = "SET tcp_keepalives_idle=5; SET tcp_keepalives_interval=1; SET tcp_keepalives_count=3"


class Line:
    """A worker's own connection. The lead is lost with it."""

    def __init__(self, connection: psycopg.AsyncConnection[tuple[bool]]) -> None:
        self._connection = connection

    async def try_to_lead(self) -> bool:
        """Also proves, for the leader, that the connection still holds."""
        with _as_unavailable():
            cursor = await self._connection.execute(f"SELECT pg_try_advisory_lock({LEADER_LOCK})")
            return await cursor.fetchone() == (True,)

    async def hear(self, seconds: float) -> AsyncIterator[str]:
        with _as_unavailable():
            async for notification in self._connection.notifies(timeout=seconds):
                yield notification.payload


@asynccontextmanager
async def open_line(url: URL) -> AsyncIterator[Line]:
    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    with _as_unavailable():
        connection: psycopg.AsyncConnection[tuple[bool]] = await psycopg.AsyncConnection.connect(
            address,
            autocommit=True,
            connect_timeout=3,
            tcp_user_timeout=4000,
            application_name=WORKER,
        )
        try:
            await connection.execute(f"{_PROBES}; LISTEN {CHANNEL}")
            yield Line(connection)
        finally:
            await connection.close()


@contextmanager
def _as_unavailable() -> Iterator[None]:
    try:
        yield
    except (psycopg.OperationalError, psycopg.InterfaceError) as error:
        raise Unavailable(cause_of(error)) from None
