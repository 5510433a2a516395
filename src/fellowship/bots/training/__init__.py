"""Learning the planner's weights by self-play. Needs the `train` extra; playing does not."""
