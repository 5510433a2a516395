"""Many games and their statistics. Private, but for `fellowship.sim.aec`."""
