"""The games. A new one adds its line here."""

from bot.catalogue import AnyHost
from bot.gages.host import GagesHost
from bot.ges.host import GesHost

HOSTS: list[AnyHost] = [GesHost(), GagesHost()]
