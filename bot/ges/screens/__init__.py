"""Each G.E.S. screen: a scene in, text and buttons out. Nothing here changes a game.

`group` is the live table, `private` a player's screen and `ending` the count with its debrief.
`voice` names cards and people for all of them.
"""
