"""Work for the pool's processes. They import this module, so it is kept light."""

import os
import time


def wait_for(gate):
    """Runs until the test makes the file, having said that it began and in which process."""
    gate.with_suffix(".begun").write_text(str(os.getpid()))
    while not gate.exists():
        time.sleep(0.005)
    return gate.name
