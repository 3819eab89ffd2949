"""A GM's accent colour, deepened for a light page and paled for a dark one until text in it can be read."""

import colorsys
from collections.abc import Callable
from typing import NamedTuple

# These give WCAG's 4.5 to 1 on any light ground with a luminance over 0.68, and any dark one under 0.034.
_MOST_ON_LIGHT, _LEAST_ON_DARK = 0.11, 0.33
_STEPS = 100


class Accent(NamedTuple):
    """Each is written afresh from numbers, so nothing that was typed reaches a stylesheet."""

    on_light: str
    on_dark: str


def legible_accent(typed: str) -> Accent:
    """`typed` is three or six hexadecimal digits, with or without a #."""
    digits = typed.removeprefix("#")
    colour = bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    return Accent(
        _shifted(colour, 0, lambda luminance: luminance <= _MOST_ON_LIGHT),
        _shifted(colour, 1, lambda luminance: luminance >= _LEAST_ON_DARK),
    )


def _shifted(colour: bytes, limit: int, will_do: Callable[[float], bool]) -> str:
    """The nearest colour of the same hue that will do, on the way to black (0) or white (1)."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in colour))
    lightnesses = (lightness + (limit - lightness) * step / _STEPS for step in range(_STEPS + 1))
    shades = (bytes(round(part * 255) for part in colorsys.hls_to_rgb(hue, each, saturation)) for each in lightnesses)
    return "#" + next(shade for shade in shades if will_do(_luminance(shade))).hex()


def _luminance(colour: bytes) -> float:
    parts = (part / 255 for part in colour)
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
