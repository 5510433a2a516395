"""`python -m tests.record` brings up to date the records that a new card changes."""

from tests.golden import playthroughs
from tests.history import test_vocabulary

if __name__ == "__main__":
    test_vocabulary.pin()
    playthroughs.main()
