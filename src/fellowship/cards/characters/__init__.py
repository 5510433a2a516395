"""The characters, by people."""
