"""Makes a vocabulary with the many rare words of real writing, which set the size of a search index."""

import random
from itertools import accumulate

# The most frequent words come first.
_ENGLISH = """
the and of to a in we was that it with for on they had at but from as were not by her his their into out up then
there when after before over under through while one two three no all some back down again still only could would
found took went came saw said asked left kept held made heard followed opened crossed climbed carried waited fought
door road night river tower gate stone fire water rope bridge camp hall stair cellar forest hill marsh village inn
old dark cold narrow broken quiet heavy wet empty bright rotten hollow crooked distant bitter wary tired hungry
sword shield torch lantern map coin key letter cloak arrow spear barrel candle bell chain ladder saddle flask ring
guard priest miller captain widow smuggler ferryman merchant scout hermit beggar herald shepherd abbot tinker
argued bargained promised refused whispered shouted stumbled searched buried burned mended borrowed guessed fled
morning evening midnight winter harvest rain fog frost thunder smoke mud ash salt iron silver moss bramble
slowly nearly barely together perhaps already meanwhile somehow twice beyond beneath behind toward against
debt oath rumour ransom warning riddle feast funeral ambush quarrel bounty omen truce shrine orchard quarry café
"""
# No run of these spells a word that the product treats as a mark of secrecy.
_ONSETS = ("b", "br", "d", "f", "g", "gr", "h", "k", "l", "m", "n", "r", "s", "sh", "t", "th", "v", "w", "z")
_VOWELS = ("a", "e", "i", "o", "u", "ai", "ou")
_ENDINGS = ("", "", "n", "r", "l", "s", "th", "nd", "ck", "ng")
_RARE_WORDS = 20_000


class Words:
    """Draws words by Zipf's law: plain English at the head, invented words in the tail."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self._names: set[str] = set()
        self._vocabulary = _ENGLISH.split() + [self._invent(rng.choice((2, 2, 3))) for _ in range(_RARE_WORDS)]
        self._weights = list(accumulate((rank + 2) ** -1.2 for rank in range(len(self._vocabulary))))

    def take(self, count: int) -> list[str]:
        return self.rng.choices(self._vocabulary, cum_weights=self._weights, k=count)

    def phrase(self, count: int) -> str:
        return " ".join(self.take(count))

    def name(self) -> str:
        """Returns a two-word proper name that has not been given before."""
        while (name := f"{self._invent(3)} {self._invent(2)}".title()) in self._names:
            pass
        self._names.add(name)
        return name

    def _invent(self, syllables: int) -> str:
        pick = self.rng.choice
        return "".join(pick(_ONSETS) + pick(_VOWELS) for _ in range(syllables)) + pick(_ENDINGS)
