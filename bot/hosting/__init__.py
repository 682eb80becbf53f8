"""What a game plugs into: a `Host` draws a `Screen` from a `Scene`, and acts on a `Table`.

Everything here but `Outside` runs inside one transaction, in a database thread. It imports no game.
"""
