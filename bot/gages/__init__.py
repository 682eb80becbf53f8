"""Hard Gages in the bot. `host` plugs it in, and `screens` draws it.

`preparing`, `sheet`, `preferences`, `timing` and `ending` answer taps. `notes`, `cards`, `sealed`
and `history` are kept beside the rules. `deck` and `own` hold the dares.
Imports `rules.gages` and the shared parts of `bot`, never another game.
"""
