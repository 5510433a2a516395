"""Learning the planner's weights by self-play. Needs a C++ compiler; playing does not."""
