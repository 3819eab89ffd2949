"""Deepens a GM's accent colour for a light page, and pales it for a dark one, until text in it can be read."""

import colorsys
from collections.abc import Callable
from typing import NamedTuple

# These give WCAG's 4.5 to 1 on any light ground with a luminance over 0.68, and any dark one under 0.034.
_MOST_ON_LIGHT = 0.11
_LEAST_ON_DARK = 0.33
_BLACK, _WHITE = 0, 1  # These are the lightnesses of the two.
_STEPS = 100


class Accent(NamedTuple):
    """Holds two colours for CSS. Each is written afresh from numbers, so nothing typed reaches a stylesheet."""

    on_light: str
    on_dark: str


def legible_accent(typed: str) -> Accent:
    """Returns the accent for a colour typed as three or six hexadecimal digits, with or without a #."""
    digits = typed.removeprefix("#")
    colour = bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    return Accent(
        _shifted(colour, _BLACK, lambda luminance: luminance <= _MOST_ON_LIGHT),
        _shifted(colour, _WHITE, lambda luminance: luminance >= _LEAST_ON_DARK),
    )


def _shifted(colour: bytes, limit: int, is_legible: Callable[[float], bool]) -> str:
    """Returns the nearest colour of the same hue whose luminance is legible, on the way to black or white."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in colour))
    shade = colour
    for step in range(_STEPS + 1):
        shifted = lightness + (limit - lightness) * step / _STEPS
        shade = bytes(round(part * 255) for part in colorsys.hls_to_rgb(hue, shifted, saturation))
        if is_legible(_luminance(shade)):
            break
    return f"#{shade.hex()}"


def _luminance(colour: bytes) -> float:
    """Returns a colour's relative luminance, as WCAG defines it."""
    parts = (part / 255 for part in colour)
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
