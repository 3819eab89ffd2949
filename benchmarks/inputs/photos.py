"""Generates images that cost what photographs cost to decode, resize and store."""

import random
from pathlib import Path

from PIL import Image, ImageChops

from benchmarks.inputs.files import write_files

_SIZE = (3000, 2000)
_PER_NOTE = 10


def write_photos(content: Path, count: int = 200, seed: int = 1) -> None:
    """Adds JPEGs of about 1 MB to a content folder, with the notes that show them."""
    rng = random.Random(seed)
    # Smooth colour alone would compress to almost nothing.
    grain = Image.frombytes("L", _SIZE, rng.randbytes(_SIZE[0] * _SIZE[1])).point(lambda v: v // 22).convert("RGB")
    names = [f"photo-{number}.jpg" for number in range(1, count + 1)]
    (content / "photos").mkdir(parents=True, exist_ok=True)
    for name in names:
        colours = Image.frombytes("RGB", (30, 20), rng.randbytes(30 * 20 * 3)).resize(_SIZE, Image.Resampling.BICUBIC)
        ImageChops.add(colours, grain).save(content / "photos" / name, quality=85)
    albums = {
        f"albums/album-{start // _PER_NOTE + 1}.md": "".join(f"![[{n}]]\n\n" for n in names[start : start + _PER_NOTE])
        for start in range(0, count, _PER_NOTE)
    }
    write_files(content, albums)
