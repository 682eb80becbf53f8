"""The games themselves: pure functions over frozen data.

No I/O, no clock, no Telegram, no SQL and no wording. Imports nothing else of ours.
"""
