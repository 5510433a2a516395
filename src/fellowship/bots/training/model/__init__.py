"""A rough copy of the game, for training alone: compiled, it is far faster than the engine.

It works on the rows that `sight.packing` makes, with the turn and the decks added at the end, and
judges them by the planner's own features. No player ever consults it, so where it is rough (events
are tried in a few random ways, and a card's back is a coin's toss) only the weights are the worse.
"""
