"""The events, by what they work on."""
