"""Teaching the planner's network: it plays the real game, studies it, and must pass a gate."""
