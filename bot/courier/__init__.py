"""The way out: the only code that sends, edits or deletes messages.

It compares what a chat should show with what it last showed, so a retry, a restart and five quick
moves are all the same case.
"""
