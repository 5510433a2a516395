"""What stops a simulation."""


class SimulationError(Exception):
    """The run cannot start or go on. The message names the cause."""
