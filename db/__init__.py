"""Tables and transactions. Knows no game's rules, and imports nothing else of ours."""
