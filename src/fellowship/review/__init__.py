"""What a game's decisions and its luck each did to the chance of winning. See docs/review.md.

`prospects` and `reading` need the planner, and so are imported only where the thinking is done.
"""
