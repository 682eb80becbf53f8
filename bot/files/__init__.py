"""People's files, whatever the game: bytes in, rows of text out, and workbooks back.

`opening.open_tables` reads a CSV, XLSX, JSON or text file, within `limits`. A game gives it a
`Vocabulary` and makes sense of the rows. Nothing here does I/O or imports a game; `wording`
alone imports `bot.words`.
"""
