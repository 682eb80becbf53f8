"""The Bot API as the rest of the bot needs it: updates in, calls out, faults sorted by remedy.

The only package that imports python-telegram-bot.
"""
