import json
from collections import Counter

import pytest

from fellowship.engine.plugs import CHARACTERS, EVENT_CARDS, OBJECTIVES
from fellowship.text import LANGUAGES, wording
from fellowship.web.view import box


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_box_holds_every_card_with_its_text(language):
    cards = json.loads(json.dumps(box(wording(language))))["cards"].values()
    kinds = Counter(card["kind"] for card in cards)
    assert [kinds[kind] for kind in ("region", "shadow", "special")] == [48, 48, 2]
    assert [kinds[kind] for kind in ("character", "event", "objective")] == [
        len(each) for each in (CHARACTERS, EVENT_CARDS, OBJECTIVES)
    ]
    assert all(card["title"] and card["text"] for card in cards)
