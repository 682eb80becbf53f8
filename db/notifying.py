"""How a transaction wakes the other workers, on PostgreSQL."""

from sqlalchemy import bindparam, func, select

from db.transaction import Transaction

CHANNEL = "tablee"
LONGEST_PAYLOAD = 7900

_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))


def notify(tx: Transaction, payload: str) -> None:
    """Every worker hears it once the transaction commits."""
    tx.run(_NOTIFY, payload=payload)
