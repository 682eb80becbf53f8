"""Everything that speaks to Telegram and to people. Imports `rules` and `db`."""
