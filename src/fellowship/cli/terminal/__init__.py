"""The game in a terminal. `session` runs it; the other modules draw it."""
