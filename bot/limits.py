"""The limits that docs/limits.md states. All are set above real use."""

NAME_LENGTH = 24
TEXT_LENGTH = 500
GAMES_PER_PERSON = 30
FILE_BYTES = 2 * 1024 * 1024

# Telegram's own, in UTF-16 units after parsing.
MESSAGE_LENGTH = 4096
CAPTION_LENGTH = 1024
POPUP_LENGTH = 200
BUTTON_BYTES = 64
