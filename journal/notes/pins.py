"""Reads the `pin` key, which puts a note on a picture."""

from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.notes.image_key import ImageKey, image_link
from journal.problems import Invalid, Problem
from journal.source.files import IMAGE_SUFFIXES
from journal.text import keyword
from journal.yaml.values import Fields, Scalar, Value, as_list, as_pairs, flag_in, misfit, read_keys, text_of

_NEEDED = ("map", "x", "y")
_EXAMPLE = "Write it like pin: {map: chart.png, x: 40, y: 55}. In journal serve, a click on the picture gives the line."
_PERCENTAGE = LazyRegex(r"(\d{1,3}(?:[.,]\d+)?|\.\d+) ?%?")


class PinKey(NamedTuple):
    map: ImageKey
    x: float  # This is a percentage of the picture's width, from its left edge.
    y: float  # This is a percentage of its height, from its top.


def read_pins(path: str, value: Value | None) -> tuple[tuple[PinKey, ...], list[Problem]]:
    """Returns a note's pins, and a warning for each that cannot be read."""
    # Some blog themes use `pin: true` to keep a post at the top of a list.
    if value is None or flag_in(value) is not None:
        return (), []
    pins, problems = [], []
    for item in as_list(value):
        try:
            pins.append(_read_pin(item))
        except Invalid as failure:
            problem = failure.problem(path).as_warning()
            problems.append(problem._replace(message=f"this pin is left out: {problem.message}"))
    return tuple(pins), problems


def _read_pin(value: Value) -> PinKey:
    if not isinstance(value, Fields):
        raise misfit(value, "a picture and a place on it", _EXAMPLE)
    given, failures = read_keys(as_pairs(value), _NEEDED, lambda _, item: item, _describe_unknown_key)
    if failures:
        raise failures[0]
    for name in _NEEDED:
        if name not in given:
            raise Invalid(value, f"it has no {name}", _EXAMPLE)
    return PinKey(_picture(given["map"]), _percentage(given["x"]), _percentage(given["y"]))


def _describe_unknown_key(key: Scalar) -> Invalid:
    if keyword(key.text).isdecimal():
        return Invalid(key, "a comma splits one of its numbers", "Write decimals with a point: 40.5.")
    return Invalid(key, f"a pin has no “{key.text}”", _EXAMPLE)


def _picture(value: Value) -> ImageKey:
    if text_of(value):
        picture = image_link(value)
        if picture.target.lower().endswith(IMAGE_SUFFIXES) and "://" not in picture.target:
            return picture
    raise misfit(value, "a picture among your notes", "Give the file's name with its ending, such as chart.png.")


def _percentage(value: Value) -> float:
    if match := _PERCENTAGE.fullmatch(text_of(value)):
        number = float(match[1].replace(",", "."))
        if number <= 100:
            return number
    hint = "x and y are percent of the picture's width and height, from its top left corner."
    raise misfit(value, "a number from 0 to 100", hint)
