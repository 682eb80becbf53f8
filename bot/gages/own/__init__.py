"""Players' own dares: their decks, the files they come from, and the /dares screens.

`reading` and `export` are pure. `shelf` is what a game needs; `flow` is what its host includes.
May import `rules.gages.dares`, `bot.gages.deck`, `bot.files` and the shared parts of `bot`.
"""
