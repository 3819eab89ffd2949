"""Implements the operators between two values."""

import math
import operator
from collections.abc import Callable

from journal.queries.limits import WrongType, check_text_length
from journal.queries.values import Value, are_equal, as_text, sort_key

Operator = Callable[[Value, Value], Value]


def _arithmetic(work: Callable[[float, float], float]) -> Operator:
    def apply(left: Value, right: Value) -> Value:
        if left is None and right is None:
            return None
        if type(left) is not float or type(right) is not float:
            raise WrongType
        try:
            result = work(left, right)
        except (ZeroDivisionError, ValueError):
            return None
        return result if math.isfinite(result) else None

    return apply


_add_numbers = _arithmetic(operator.add)
_multiply_numbers = _arithmetic(operator.mul)


def _add(left: Value, right: Value) -> Value:
    if isinstance(left, str) or isinstance(right, str):
        text = as_text(left) + as_text(right)
        check_text_length(len(text))
        return text
    if type(left) is list and type(right) is list:
        return left + right
    if type(left) is dict and type(right) is dict:
        return left | right
    return _add_numbers(left, right)


def _multiply(left: Value, right: Value) -> Value:
    if type(left) is float and type(right) is str:
        left, right = right, left
    if type(left) is str and type(right) is float:
        check_text_length(max(len(left), 1) * right)
        return left * int(max(right, 0))
    return _multiply_numbers(left, right)


def _ordering(holds: Operator) -> Operator:
    return lambda left, right: holds(sort_key(left), sort_key(right))


OPERATORS: dict[str, Operator] = {
    "+": _add,
    "-": _arithmetic(operator.sub),
    "*": _multiply,
    "/": _arithmetic(operator.truediv),
    "%": _arithmetic(math.fmod),
    "=": are_equal,
    "!=": lambda left, right: not are_equal(left, right),
    "<": _ordering(operator.lt),
    "<=": _ordering(operator.le),
    ">": _ordering(operator.gt),
    ">=": _ordering(operator.ge),
    "and": lambda left, right: bool(left and right),
    "or": lambda left, right: bool(left or right),
}
