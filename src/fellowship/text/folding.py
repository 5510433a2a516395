"""Text as it is quickest to type."""

import unicodedata
from typing import Final

# Unicode counts one of the apostrophes as a letter, and gives ł no plain form.
_STUBBORN: Final = str.maketrans("łʼ", "l'")


def folded(text: str) -> str:
    """Without capitals, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_STUBBORN))
    bare = "".join(c if c.isalnum() else " " for c in letters if not unicodedata.combining(c))
    return " ".join(bare.split())
