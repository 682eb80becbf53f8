"""The games. A new one adds its line here."""

from bot.catalogue import AnyHost

HOSTS: list[AnyHost] = []
