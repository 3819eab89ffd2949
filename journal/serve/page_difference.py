"""Finds what a page of the GM's view shows and the players' version of that page does not.

Secrets reach a page in many ways: in a quotation, a list, a total, or a theme's own template. Comparing the finished
pages finds them all, since whatever is not found here is on the players' page too.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher

from journal.serve.page_tree import Element, Word

Item = Element | Word
NOT_PUBLIC = "!"  # This starts the `link` of an element that leads to a page which players do not get.

_ENTRIES = ("li", "tr")  # Two of these are about the same thing only if they lead to the same page first.
_LOOK_AHEAD = 40  # This many blocks are tried as the GM's version of one of the players'.
_CHANCE_WORDS = 2  # So few shared words in the middle of a secret are shared by chance.
_FEW_WORDS = 4  # Blocks as short as this, such as totals, may be the same block without sharing a word.


def only_for_the_gm(gm: Element, players: Element, other_pages: Iterable[Element] = ()) -> set[Item]:
    """Returns the words and elements that players do not get. An entry of a list may be on their `other_pages`."""
    comparison = _Comparison([players, *other_pages])
    comparison.compare(gm, players.items)
    return comparison.found


class _Comparison:
    def __init__(self, public_pages: list[Element]) -> None:
        self.found: set[Item] = set()
        # A secret entry pushes public ones along, into a fold or another part of the page.
        self._public_entries = {key for page in public_pages for key, _ in _linked_entries(page)}

    def compare(self, gm: Element, public: Sequence[Item]) -> None:
        """Finds the items of an element that are not among the public ones."""
        moved = {entry for key, entry in _own_entries(gm) if key in self._public_entries}
        for own, theirs in _differences(gm.items, public):
            blocks = [item for item in own if isinstance(item, Element) and item not in moved]
            pairs = _pairs(blocks, [item for item in theirs if isinstance(item, Element)])
            self.found.update(item for item in own if isinstance(item, Word))
            for block in blocks:
                self._compare_block(block, pairs.get(block))

    def _compare_block(self, block: Element, public: Element | None) -> None:
        if _is_labelled_secret(block):
            self.found.add(block)
        elif public:
            self.compare(block, public.items)
        elif any(key in self._public_entries for key, _ in _linked_entries(block)):
            self.compare(block, [])
        elif block.words:
            self.found.add(block)


def _is_labelled_secret(block: Element) -> bool:
    """Tells whether the theme says that this block stands for a secret note."""
    return any(isinstance(child, Element) and "gm-mark" in child.classes for child in block.children)


def _own_entries(parent: Element) -> Iterator[tuple[Hashable, Element]]:
    """Yields each entry of a list or table that has a link, after a key by which it is known in another such list."""
    for item in parent.unmarked:
        if isinstance(item, Element) and item.tag in _ENTRIES and item.first_link:
            yield (tuple(parent.classes), item.first_link, item.words), item


def _linked_entries(element: Element) -> Iterator[tuple[Hashable, Element]]:
    for parent in element.walk():
        yield from _own_entries(parent)


def _key(item: Item) -> Hashable:
    if isinstance(item, Word):
        return item.text
    return item.tag, item.words, item.first_link if item.tag in _ENTRIES else ""


def _differences(own: Sequence[Item], public: Sequence[Item]) -> Iterator[tuple[Sequence[Item], Sequence[Item]]]:
    """Yields each stretch of the GM's items that differs, with the public items that stand in its place."""
    matcher = SequenceMatcher(None, [_key(item) for item in own], [_key(item) for item in public], autojunk=False)
    own_done = public_done = 0
    for start, public_start, size in matcher.get_matching_blocks():
        if start > own_done and 0 < size <= _CHANCE_WORDS and _is_inside_a_run(own, start, start + size):
            continue
        if start > own_done:
            yield own[own_done:start], public[public_done:public_start]
        own_done, public_done = start + size, public_start + size


def _is_inside_a_run(items: Sequence[Item], start: int, end: int) -> bool:
    """Tells whether some words have further words on both sides, with no tag between them."""
    if end >= len(items):
        return False
    before, after = items[start - 1], items[end]
    return isinstance(before, Word) and isinstance(after, Word) and before.run == after.run


def _pairs(own: list[Element], public: list[Element]) -> dict[Element, Element]:
    """Returns the players' version of each of the GM's blocks that has one, keeping their order."""
    pairs = {}
    done = 0
    for block in public:
        scores = [_likeness(candidate, block) for candidate in own[done : done + _LOOK_AHEAD]]
        if any(scores):
            done += scores.index(max(scores))
            pairs[own[done]] = block
            done += 1
    return pairs


def _likeness(own: Element, public: Element) -> float:
    """Returns a score that is higher the more words two blocks share, and 0 if they are not versions of one block."""
    if own.tag == public.tag == "body":  # Its class names the kind of page, and every kind has the same menu.
        return 1
    if own.tag != public.tag or own.classes[:1] != public.classes[:1] or own.source or not own.children:
        return 0
    if own.tag in _ENTRIES and own.first_link != public.first_link and not _has_secret_link(own, public):
        return 0
    shared = (Counter(own.words) & Counter(public.words)).total()
    fewest, most = sorted((len(own.words), len(public.words)))
    is_text = any(isinstance(item, Word) for item in own.items)
    if is_text and most > _FEW_WORDS and shared * 2 < fewest:
        return 0
    return 1 + shared / max(most, 1)


def _has_secret_link(own: Element, public: Element) -> bool:
    """Tells whether an entry has all the words of a public one, and so differs by a link that players lack."""
    return Counter(public.words) <= Counter(own.words) and own.first_link.startswith(NOT_PUBLIC)
