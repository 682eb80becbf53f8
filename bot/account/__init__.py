"""What belongs to a person or a group rather than a game: password, language, privacy."""
