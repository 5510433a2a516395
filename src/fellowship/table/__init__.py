"""A game among people: seats, consent, undo, chat and storage. Private, and free of HTTP."""
