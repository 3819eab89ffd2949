"""Generates Markdown that is shaped like a recap."""

import random
from collections.abc import Iterator, Sequence
from itertools import cycle

from benchmarks.inputs.words import Words

# Each block has a kind and a length in words. One pass through them is a full session log.
_OUTLINE = (
    *(("text", 90), ("text", 110), ("heading", 4), ("text", 120), ("text", 70), ("quote", 30), ("text", 100)),
    *(("heading", 3), ("text", 130), ("text", 60), ("text", 110), ("list", 50), ("text", 80)),
    *(("heading", 3), ("text", 140), ("text", 100)),
)
_EMPHASIS_RATE = 0.015


def prose(words: Words, length: int, links: Sequence[str] = ()) -> str:
    """Returns `length` words, of which each of `links` counts as one."""
    rng = words.rng
    blocks = list(_blocks(words, length))
    places = [(block, index) for kind, block in blocks if kind != "heading" for index in range(len(block))]
    chosen = rng.sample(places, len(links) + int(length * _EMPHASIS_RATE))
    for (block, index), link in zip(chosen, links, strict=False):
        block[index] = link
    for block, index in chosen[len(links) :]:
        mark = rng.choice(("*", "**"))
        block[index] = mark + block[index] + mark
    return "\n\n".join(_render(rng, kind, block) for kind, block in blocks) + "\n"


def _blocks(words: Words, length: int) -> Iterator[tuple[str, list[str]]]:
    for kind, size in cycle(_OUTLINE):
        if length <= 0:
            return
        yield kind, words.take(min(size, length))
        length -= size


def _render(rng: random.Random, kind: str, block: list[str]) -> str:
    if kind == "heading":
        return "## " + " ".join(block).capitalize()
    sentences = _sentences(rng, block)
    if kind == "list":
        return "\n".join(f"- {sentence}" for sentence in sentences)
    return ("> " if kind == "quote" else "") + " ".join(sentences)


def _sentences(rng: random.Random, block: list[str]) -> Iterator[str]:
    while block:
        size = rng.randint(6, 22)
        sentence, block = block[:size], block[size:]
        if len(sentence) > 12:
            sentence[6] += ","
        text = " ".join(sentence)
        yield text[0].upper() + text[1:] + rng.choice("........?!")
