"""The way in: updates are stored, then confirmed, then handled exactly once, a chat at a time."""
