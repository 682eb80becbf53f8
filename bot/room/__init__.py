"""What every game gets at its table: a lobby, seats, a clock, pausing, a log and records.

Handlers that run in a transaction. They import `bot.hosting`, and no game.
"""
