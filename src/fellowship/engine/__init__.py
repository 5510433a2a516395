"""The rules, with no I/O and no wording. Private: `fellowship.Game` is the way in."""
