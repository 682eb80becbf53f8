"""The two ways in which storage says no."""


class Refused(Exception):
    """The host must fix something first. The message says what, and holds no secret."""


class Unavailable(Exception):
    """The database is locked, full or away: the same work can be tried again."""
