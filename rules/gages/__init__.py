"""Hard Gages: a dare game for two consenting adults."""
