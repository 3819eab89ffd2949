"""Generates notes with the pictures that GMs collect: mostly PNG maps, portraits and screenshots."""

import random
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from benchmarks.inputs.files import write_files
from benchmarks.inputs.words import Words

_NOTES_PER_PICTURE = 4


def write_illustrated(content: Path, notes: int = 400, seed: int = 1) -> None:
    """Writes notes to a content folder, every fourth with a picture. 400 notes come with about 87 MB of them."""
    rng = random.Random(seed)
    words = Words(rng)
    (content / "Attachments").mkdir(parents=True, exist_ok=True)
    texts = {}
    for number in range(notes):
        text = "".join(f"{words.phrase(70)}.\n\n" for _ in range(4))
        if number % _NOTES_PER_PICTURE == 0:
            suffix, draw = _KINDS[number // _NOTES_PER_PICTURE % len(_KINDS)]
            name = f"Pasted image {number}.{suffix}"
            draw(rng).save(content / "Attachments" / name)
            text += f"![[{name}]]\n"
        texts[f"Lore {number // 40}/{words.name()}.md"] = text
    write_files(content, texts)


def _painting(rng: random.Random, size: tuple[int, int]) -> Image.Image:
    """Returns smooth colours with a fine grain, which compress about as well as a painting does."""
    colours = Image.frombytes("RGB", (24, 24), rng.randbytes(24 * 24 * 3)).resize(size, Image.Resampling.BICUBIC)
    grain = Image.frombytes("L", size, rng.randbytes(size[0] * size[1])).point(lambda value: value // 64)
    return ImageChops.add(colours, grain.convert("RGB"))


def _map(rng: random.Random) -> Image.Image:
    return _painting(rng, (1800, 1200))


def _portrait(rng: random.Random) -> Image.Image:
    return _painting(rng, (704, 1024))


def _token(rng: random.Random) -> Image.Image:
    """Returns a round picture with transparent corners."""
    token, outline = _painting(rng, (512, 512)), Image.new("L", (512, 512))
    ImageDraw.Draw(outline).ellipse((0, 0, 511, 511), fill=255)
    token.putalpha(outline)
    return token


def _screenshot(rng: random.Random) -> Image.Image:
    """Returns a picture beside some text. Like most screenshots, it has an alpha channel that hides nothing."""
    screen = Image.new("RGBA", (1440, 900), "white")
    screen.paste(_painting(rng, (560, 620)), (40, 100))
    for top in range(100, 800, 24):
        ImageDraw.Draw(screen).text((680, top), rng.randbytes(50).hex(" ", 3), fill="black")
    return screen


_KINDS = (
    ("png", _map),
    *[("png", _portrait)] * 3,
    *[("png", _screenshot)] * 3,
    *[("png", _token)] * 2,
    ("jpg", _map),
)
