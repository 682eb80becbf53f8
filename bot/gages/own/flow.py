"""/dares, with every button, question and file that follows from it."""

from bot.gages.own import decks, editing, importing
from bot.hosting.routes import Routes

routes = Routes().include(decks.routes, editing.routes, importing.routes)
