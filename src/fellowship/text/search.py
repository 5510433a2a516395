"""The reference's search: from a question, as a player types it, to the entries that answer it."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise, product
from typing import Final, NamedTuple

from fellowship.content.board import LOCATIONS, REGIONS
from fellowship.text import LANGUAGES, wording
from fellowship.text.folding import folded
from fellowship.text.phrasing import Wording
from fellowship.text.reference import DECK_CARDS, Entry, Paragraph, card_face, entry_index
from fellowship.text.terms import WORD, Reading, Vocabulary

LONGEST_QUESTION: Final = 200  # characters
MOST_MATCHES: Final = 10
_MOST_WORDS: Final = 40
_FAR_BEHIND: Final = 0.1  # of the best score: such a match is not shown
_COLUMN_WEIGHTS: Final = (5.0, 2.0, 1.0)  # a title, what players ask, the text
_GUESS: Final = 0.7  # what a guessed word counts for, against a known one
_PAIR: Final = 0.3  # and what two neighbours add by standing together in the entry too
_FOR_THE_LOST: Final = ("overview", "six_actions", "edition")


class Match(NamedTuple):
    id: str  # an entry's, or that of a card of a deck
    title: str
    paragraph: int  # which of them answers best
    passage: str  # that paragraph, with its heading
    marks: list[str]  # the entry's words that were asked for, as it writes them


class _Spot(NamedTuple):
    id: str
    paragraph: int | None = None  # None for the entry as a whole


def search(question: str, language: str) -> list[Match]:
    """The best matches first, worded in this language whichever the question was asked in."""
    typed = folded(question[:LONGEST_QUESTION]).split()[:_MOST_WORDS]
    shown = asked = _index(language)
    if shown.known(typed) < len(typed):
        asked = max((shown, *map(_index, LANGUAGES)), key=lambda index: index.known(typed))
    readings = [each for each in map(asked.vocabulary.read, typed) if each.terms]
    if len(typed) > 1 and not readings and asked.known(typed) == len(typed):
        # Small words alone, as in "what can I do".
        return [shown.match(_Spot(id), set()) for id in _FOR_THE_LOST]
    terms = {term for reading in readings for term in reading.terms}
    return [shown.match(spot, terms) for spot in asked.ranked(readings)]


class _Table:
    """Rows of terms, which SQLite scores by BM25."""

    def __init__(self, weight: float, *, whole_rows: bool = False) -> None:
        """With `whole_rows`, a row counts only for the share of it that was asked for."""
        self._weight, self._whole_rows = weight, whole_rows
        self._spots: list[_Spot] = []
        self._sizes: list[int] = []
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.execute("CREATE VIRTUAL TABLE terms USING fts5(title, asked, text)")

    def add(self, spot: _Spot, *columns: Sequence[str]) -> None:
        self._database.execute(
            "INSERT INTO terms (rowid, title, asked, text) VALUES (?, ?, ?, ?)",
            (len(self._spots), *map(" ".join, columns)),
        )
        self._spots.append(spot)
        self._sizes.append(len(set().union(*columns)))

    def scores(self, readings: Sequence[Reading]) -> dict[_Spot, float]:
        """Of each spot's best row. A row counts for the share of the question that it holds."""
        scores: dict[int, float] = defaultdict(float)
        held: dict[int, int] = defaultdict(int)
        for terms, guessed in dict.fromkeys(readings):
            for row, score in self._holding(terms).items():
                scores[row] += score * (_GUESS if guessed else 1)
                held[row] += 1
        for first, second in pairwise(readings):
            pairs = map(" ".join, product(first.terms, second.terms))
            for row, score in self._holding(pairs).items():
                scores[row] += score * _PAIR
        best: dict[_Spot, float] = defaultdict(float)
        for row, score in scores.items():
            spot = self._spots[row]
            share = held[row] / len(set(readings))
            if self._whole_rows:
                share *= min(1, held[row] / self._sizes[row])
            best[spot] = max(best[spot], self._weight * share * score)
        return best

    def _holding(self, phrases: Iterable[str]) -> dict[int, float]:
        """Terms come from the vocabulary, so nothing that was typed reaches FTS5's syntax."""
        rows = self._database.execute(
            "SELECT rowid, -bm25(terms, ?, ?, ?) FROM terms WHERE terms MATCH ?",
            (*_COLUMN_WEIGHTS, " OR ".join(f'"{phrase}"' for phrase in phrases)),
        )
        return dict(rows)


class _Index:
    """One language's reference at three grains: entries, paragraphs, and names and questions."""

    def __init__(self, words: Wording) -> None:
        self._words = words
        self.vocabulary = Vocabulary(words)
        self._by_id = {entry.id: entry for entry in words.reference()}
        self._entries, self._paragraphs = _Table(0.5), _Table(1)
        self._phrases = _Table(1, whole_rows=True)
        self._called: dict[frozenset[str], list[str]] = defaultdict(list)
        names = _names(words)
        for entry in self._by_id.values():
            self._add(entry, names[entry.id])
        self._deck = {card: set(self.vocabulary.learn(words.name(card))) for card in DECK_CARDS}
        for card, title in self._deck.items():
            self._called[frozenset(title)].append(card)

    def _add(self, entry: Entry, names: list[str]) -> None:
        learn, whole = self.vocabulary.learn, _Spot(entry.id)
        title = learn(entry.title)
        self._phrases.add(whole, title, (), ())
        self._called[frozenset(title)].insert(0, entry.id)
        for name in names:
            self._called[frozenset(learn(name))].append(entry.id)
        all_asked = self._add_phrases(whole, [*names, *self._questions(entry.id)])
        all_text = []
        for number, paragraph in enumerate(entry.paragraphs):
            spot, text = _Spot(entry.id, number), learn(_passage(paragraph))
            questions = self._questions(f"{entry.id}.{paragraph.name}") if paragraph.name else []
            asked = self._add_phrases(spot, questions)
            self._paragraphs.add(spot, title, asked, text)
            all_asked += asked
            all_text += text
        self._entries.add(whole, title, all_asked, all_text)

    def _add_phrases(self, spot: _Spot, phrases: Iterable[str]) -> list[str]:
        distinct = dict.fromkeys(tuple(self.vocabulary.learn(phrase)) for phrase in phrases)
        for terms in distinct:
            self._phrases.add(spot, (), terms, ())
        return [term for terms in distinct for term in terms]

    def _questions(self, path: str) -> list[str]:
        key = f"rule-asked-{path}"
        return re.split(r"[,?]", self._words.text(key)) if self._words.has(key) else []

    def known(self, typed: Iterable[str]) -> int:
        return sum(map(self.vocabulary.knows, typed))

    def ranked(self, readings: Sequence[Reading]) -> list[_Spot]:
        """What is called just so, the entries by relevance, and the cards named by these words."""
        if not readings:
            return []
        totals: dict[str, float] = defaultdict(float)
        spots: dict[_Spot, float] = defaultdict(float)
        for table in (self._entries, self._paragraphs, self._phrases):
            best: dict[str, float] = defaultdict(float)
            for spot, score in table.scores(readings).items():
                best[spot.id] = max(best[spot.id], score)
                spots[spot] += score
            for id, score in best.items():
                totals[id] += score
        least = _FAR_BEHIND * max(totals.values(), default=0)
        relevant = sorted((id for id in totals if totals[id] >= least), key=lambda id: -totals[id])
        called = self._called.get(frozenset(reading.terms[0] for reading in readings), [])
        cards = [
            card
            for card, title in self._deck.items()
            if all(title.intersection(reading.terms) for reading in readings)
        ]
        found = dict.fromkeys((*called, *relevant[:MOST_MATCHES], *cards))
        return [
            max(
                (_Spot(id, number) for number in range(len(self._entry(id).paragraphs))),
                key=lambda spot: spots[spot],
            )
            for id in found
        ]

    def match(self, spot: _Spot, terms: set[str]) -> Match:
        entry, number = self._entry(spot.id), spot.paragraph or 0
        written = dict.fromkeys(WORD.findall(" ".join(map(_passage, entry.paragraphs))))
        marks = [word for word in written if self.vocabulary.term(word) in terms]
        return Match(entry.id, entry.title, number, _passage(entry.paragraphs[number]), marks)

    def _entry(self, id: str) -> Entry:
        return self._by_id.get(id) or card_face(self._words, id)


@cache
def _index(language: str) -> _Index:
    return _Index(wording(language))


def _names(words: Wording) -> dict[str, list[str]]:
    """For each entry, what the things that it explains are called."""
    names = defaultdict(list)
    for subject, entry in (entry_index() | dict.fromkeys((*LOCATIONS, *REGIONS), "atlas")).items():
        if words.has(f"name-{subject}"):
            names[entry].append(words.name(subject))
    return names


def _passage(paragraph: Paragraph) -> str:
    return f"{paragraph.heading}: {paragraph.text}" if paragraph.heading else paragraph.text
