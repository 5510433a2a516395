"""Mines the puzzles from the computer's games. docs/puzzles.md has the method."""
