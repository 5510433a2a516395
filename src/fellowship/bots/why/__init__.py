"""Why a turn is played as it is. Nothing here is needed to choose a move."""

from fellowship.bots.why.explainer import Explainer, Explanation
from fellowship.bots.why.reasons import Reason, word_reason

__all__ = ["Explainer", "Explanation", "Reason", "word_reason"]
