"""The planner's judgement of a game: what its decisions and its luck each did to the chance of
winning. See docs/review.md.

`reading` needs the planner, and so is imported only where the thinking is done.
"""
