"""From words to the terms that are searched: one term for all that mean the same."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Final, NamedTuple

from fellowship.text.catalogue import Catalogue
from fellowship.text.folding import folded

WORD: Final = re.compile(r"[^\W_]+")
_STEMMERS: Final = {"en": "english", "pl": "polish"}
_CASES: Final = ("gen", "dat", "acc", "ins", "loc")
_SHORTEST_GUESS: Final = 3  # letters
_SHORTEST_ROOT: Final = 4
_LONGEST_AFFIX: Final = 6
_MOST_COMPLETIONS: Final = 5
_LIKENESS: Final = 0.75  # of a typo to its word: two letters swapped in four


class Reading(NamedTuple):
    """What a typed word may mean: no term at all, if it is a small word or an unknown one."""

    terms: tuple[str, ...]
    guessed: bool = False


class Vocabulary:
    """The words of one language that the reference uses.

    The Polish stemmer needs the accents that players leave out. So the reference's own words are
    stemmed as they are written, and a typed word is traced to one of those.
    """

    def __init__(self, words: Catalogue) -> None:
        # Imported here, as it loads the stemmers of some forty languages.
        import snowballstemmer  # type: ignore[import-untyped]

        self._stemmer = snowballstemmer.stemmer(_STEMMERS[words.language])
        self._small = set(folded(words.text("rule-words.small")).split())
        self._of_word: dict[str, str] = {}
        self._of_stem: dict[str, str] = {}
        listed = map(str.split, words.text("rule-words.alike").splitlines())
        for first, *others in (*listed, *_declensions(words)):
            if term := self._learn_word(first):
                for word in others:
                    self._of_word.setdefault(folded(word), term)
                    self._of_stem.setdefault(self._stem(word), term)

    def learn(self, text: str) -> list[str]:
        """The terms of a text of the reference, in order."""
        return [term for word in WORD.findall(text) if (term := self._learn_word(word))]

    def term(self, word: str) -> str | None:
        """Of a word that has been learnt."""
        bare = folded(word)
        return None if bare in self._small else self._of_word.get(bare)

    def _learn_word(self, word: str) -> str | None:
        bare = folded(word)
        if bare in self._small:
            return None
        if bare not in self._of_word:
            stem = self._stem(word)
            self._of_word[bare] = self._of_stem.setdefault(stem, stem)
        return self._of_word[bare]

    def knows(self, bare: str) -> bool:
        return bare in self._small or bare in self._of_word or self._stem(bare) in self._of_stem

    def read(self, bare: str) -> Reading:
        """Of a folded word that somebody typed, perhaps wrongly or not yet to its end."""
        if bare in self._small:
            return Reading(())
        if term := self._of_word.get(bare) or self._of_stem.get(self._stem(bare)):
            return Reading((term,))
        if len(bare) < _SHORTEST_GUESS:
            return Reading(())
        guesses = self._completed(bare) or [*self._inflected(bare), *self._corrected(bare)]
        return Reading(tuple(dict.fromkeys(guesses)), guessed=True)

    def _stem(self, word: str) -> str:
        return folded(self._stemmer.stemWord(word.lower()))

    def _completed(self, bare: str) -> list[str]:
        longer = sorted((word for word in self._of_word if word.startswith(bare)), key=len)
        return [self._of_word[word] for word in longer[:_MOST_COMPLETIONS]]

    def _inflected(self, bare: str) -> list[str]:
        """The known word that is left without some ending, or without a prefix."""
        for cut in range(1, min(_LONGEST_AFFIX, len(bare) - _SHORTEST_ROOT) + 1):
            root, rest = bare[:-cut], bare[cut:]
            if root in self._of_stem:
                return [self._of_stem[root]]
            if len(root) > _SHORTEST_ROOT:
                if rest in self._of_word:
                    return [self._of_word[rest]]
                if len(root) > cut and (kindred := self._completed(root)):
                    return kindred[:1]
        return []

    def _corrected(self, bare: str) -> list[str]:
        # A typo seldom changes the length by much, or both of the first two letters.
        slack = 1 + len(bare) // 8
        near = [
            word
            for word in (*self._of_word, *self._small)
            if abs(len(word) - len(bare)) <= slack
            and (word[0] in bare[:2] or word[1:3] == bare[1:3])
        ]
        closest = get_close_matches(bare, near, 3, _LIKENESS)
        swapped = [word for word in closest if sorted(word) == sorted(bare)]
        return [self._of_word[word] for word in (swapped or closest)[:1] if word not in self._small]


def _declensions(words: Catalogue) -> Iterator[tuple[str, ...]]:
    """Each word of each name in all its forms, which no stemmer knows: Mordor, Mordorze."""
    for key in words.all_keys():
        if key.startswith("name-"):
            paths = [key, *filter(words.has, (f"{key}.{case}" for case in _CASES))]
            yield from zip(*(WORD.findall(words.text(path)) for path in paths), strict=False)
