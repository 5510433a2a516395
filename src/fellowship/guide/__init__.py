"""What the computer's games show: the figures of "How to win", and how hard a set-up is."""
