"""What G.E.S. players see: the worded deck, screens, pictures, the debrief and teachers' decks.

Screens take a view from `rules.ges` and give text and buttons. This package may import `rules`
and the shared parts of `bot`, never another game.
"""
