"""Parses a query's text."""

import re
from functools import cache
from typing import Any

from lark import Lark, Token, Transformer, Tree, UnexpectedInput, v_args
from lark.tree import Meta

from journal.queries.limits import MAX_DEPTH, MAX_LENGTH, CannotRun, OverLimit, too_deep
from journal.queries.syntax import (
    Call,
    Column,
    Constant,
    Expression,
    Lambda,
    LinkTo,
    Member,
    Name,
    Operation,
    Query,
    Source,
    Step,
)

# As in Dataview, AND and OR bind equally, and a name may hold hyphens.
_GRAMMAR = r"""
start: KIND [WITHOUT_ID] columns [_FROM sources] step*
columns: (column ("," column)*)?
column: typed [_AS (NAME | TEXT)]
typed: expression
step: WHERE column | FLATTEN column | GROUP column | LIMIT column | SORT order ("," order)*
order: column [DIRECTION]

?sources: source (LOGIC source)*
?source: TAG -> tag
    | TEXT -> folder
    | LINK -> links_to
    | _OUTGOING LINK ")" -> linked_from
    | (NOT | MINUS) source -> without
    | "(" sources ")"

?expression: logic | PARAMETERS expression -> function
?logic: comparison (LOGIC comparison)*
?comparison: sum (COMPARE sum)*
?sum: product ((PLUS | MINUS) product)*
?product: unary (TIMES unary)*
?unary: atom | (NOT | MINUS) unary
?atom: NUMBER -> number
    | TEXT -> text
    | (LINK | EMBED) -> link
    | TIME -> time
    | NAME -> name
    | NAME "(" items ")" -> call
    | "[" items "]" -> listed
    | "{" (pair ("," pair)*)? "}" -> mapping
    | atom "." NAME -> member
    | atom "[" expression "]" -> index
    | "(" expression ")"
items: (expression ("," expression)*)?
pair: (NAME | TEXT) ":" expression

KIND: /(table|list)\b/i
WITHOUT_ID.2: /without\s+id\b/i
_FROM.2: /from(?![\w-])/i
_AS.2: /as(?![\w-])/i
WHERE.2: /where(?![\w-])/i
FLATTEN.2: /flatten(?![\w-])/i
GROUP.2: /group\s+by\b/i
LIMIT.2: /limit(?![\w-])/i
SORT.2: /sort(?=\s)/i
DIRECTION.2: /(asc|desc)(ending)?\b/i
LOGIC.2: /(and|or)\b|&&?|\|\|?/i
_OUTGOING: /outgoing\(/i
PARAMETERS.2: /\([\w\s,-]*\)\s*=>/
TIME.2: /date\(\s*(\d{4}-\d\d[\d:T.+Z-]*|now|today|tomorrow|yesterday|[se]o[wmy])\s*\)|dur\(\s*\d[^()]*\)/
LINK.2: /\[\[[^\[\]]*\]\]/
EMBED.2: /!\[\[[^\[\]]*\]\]/
TAG: /#[^\s!"#$%&'()*,.:;<=>?@^`{|}~\[\]\\]+/
TEXT: /"(\\.|[^"\\])*"/s
NUMBER: /[0-9]+(\.[0-9]+)?/
NAME: /([^\W\d]|[\u2600-\u27bf\U0001f000-\U0001faff])[\w\u200d\ufe0f\u2600-\u27bf\U0001f000-\U0001faff-]*/
COMPARE: /[<>!]=|[<>=]/
TIMES: /[*%]|\/(?!\/)/
PLUS: "+"
MINUS: "-"
NOT: /!(?!=)/
%ignore /\s+|\/\/[^\n]*/
"""
_OTHER_KIND = re.compile(r"\s*(task|calendar)\b", re.IGNORECASE)
_CONSTANTS = {"true": True, "false": False, "null": None}
_QUOTED_LENGTH = 30
_LARGEST_NUMBER = 1e300


def parse_query(text: str) -> Query:
    """Returns a query's parts, or raises `CannotRun`."""
    if len(text) > MAX_LENGTH:
        raise OverLimit(f"{MAX_LENGTH:,} characters", "Make it shorter, or split it in two.")
    if other := _OTHER_KIND.match(text):
        raise CannotRun(f"it is a {other[1].upper()} query", "Only LIST and TABLE queries are run.")
    try:
        tree = _parser().parse(text)
    except UnexpectedInput as failure:
        raise _misread(text, failure) from None
    _check_depth(tree, 0)
    query: Query = _Builder(text).transform(tree)
    if not query.is_table and len(query.columns) > 1:
        raise CannotRun("it is a LIST with more than one value", "Write TABLE in place of LIST.")
    return query


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", propagate_positions=True)


def _misread(text: str, failure: UnexpectedInput) -> CannotRun:
    hint = "Check it in Obsidian. docs/queries.md lists what a query may hold."
    token = getattr(failure, "token", None)
    if token is not None and token.type == "$END":
        return CannotRun("it ends too soon", hint)
    rest = text[failure.pos_in_stream :].partition("\n")[0]
    words = re.sub("[“”]", '"', rest[:_QUOTED_LENGTH].strip())
    return CannotRun(f"it cannot be read from “{words}”", hint)


def _check_depth(tree: Tree[Token], depth: int) -> None:
    if depth > MAX_DEPTH:
        raise too_deep()
    for child in tree.children:
        if isinstance(child, Tree):
            _check_depth(child, depth + 1)


def _unquoted(token: Token) -> str:
    """Returns a name, or the text between quotes. Other backslashes stay, for the sake of regular expressions."""
    if token.type != "TEXT":
        return str(token)
    return re.sub(r'\\(["\\])', r"\1", token[1:-1])


def _operator(token: Token) -> str:
    typed = token.lower()
    if typed.startswith("&"):
        return "and"
    return "or" if typed.startswith("|") else typed


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    """Builds a query's syntax, with a method for each of the grammar's rules that receives the rule's built parts."""

    def __init__(self, text: str) -> None:
        super().__init__(visit_tokens=False)
        self._text = text

    def start(
        self, kind: Token, without_id: Token | None, columns: tuple[Column, ...], source: Source | None, *steps: Step
    ) -> Query:
        return Query(kind.lower() == "table", without_id is None, columns, source, steps)

    def items(self, *items: object) -> tuple[object, ...]:
        return items

    columns = items

    @v_args(meta=True, inline=True)
    def typed(self, meta: Meta, expression: Expression) -> Column:
        return Column(expression, "", self._text[meta.start_pos : meta.end_pos])

    def column(self, column: Column, name: Token | None) -> Column:
        return column._replace(name=_unquoted(name)) if name else column

    def order(self, column: Column, direction: Token | None) -> tuple[Column, bool]:
        return column, direction is not None and direction.lower().startswith("desc")

    @v_args(meta=True, inline=True)
    def step(self, meta: Meta, word: Token, *parts: Any) -> Step:
        typed = self._text[meta.start_pos : meta.end_pos]
        if word.type != "SORT":
            return Step(word.type.lower(), parts, (), typed)
        columns, descending = zip(*parts, strict=True)
        return Step("sort", columns, descending, typed)

    def sources(self, first: Source, *rest: Any) -> Source:
        return Source("joined", parts=(first, *rest[1::2]), operators=tuple(map(_operator, rest[::2])))

    def tag(self, token: Token) -> Source:
        return Source("tag", token.removeprefix("#"))

    def folder(self, token: Token) -> Source:
        return Source("folder", _unquoted(token))

    def links_to(self, token: Token) -> Source:
        return Source("links_to", str(token))

    def linked_from(self, token: Token) -> Source:
        return Source("linked_from", str(token))

    def without(self, _sign: Token, source: Source) -> Source:
        return Source("not", parts=(source,))

    def function(self, parameters: Token, body: Expression) -> Lambda:
        return Lambda(tuple(re.findall(r"\w[\w-]*", parameters)), body)

    def logic(self, *parts: Any) -> Operation:
        return Operation(tuple(map(_operator, parts[1::2])), parts[::2])

    comparison = sum = product = logic

    def unary(self, sign: Token, operand: Expression) -> Operation:
        if sign == "!":
            return Operation(("!",), (operand,))
        return Operation(("-",), (Constant(0.0), operand))

    def number(self, token: Token) -> Constant:
        return Constant(min(float(token), _LARGEST_NUMBER))

    def text(self, token: Token) -> Constant:
        return Constant(_unquoted(token))

    def link(self, token: Token) -> LinkTo:
        return LinkTo(str(token))

    def time(self, token: Token) -> Call:
        function, _, rest = token.removesuffix(")").partition("(")
        return Call(function, (Constant(rest.strip()),))

    def name(self, token: Token) -> Name | Constant:
        if token.lower() in _CONSTANTS:
            return Constant(_CONSTANTS[token.lower()])
        return Name(str(token))

    def call(self, function: Token, arguments: tuple[Expression, ...]) -> Call:
        return Call(function.lower(), arguments)

    def listed(self, items: tuple[Expression, ...]) -> Call:
        return Call("list", items)

    def pair(self, key: Token, value: Expression) -> tuple[Expression, Expression]:
        return Constant(_unquoted(key)), value

    def mapping(self, *pairs: tuple[Expression, Expression]) -> Call:
        return Call("object", tuple(part for pair in pairs for part in pair))

    def member(self, owner: Expression, key: Token) -> Member:
        return Member(owner, Constant(str(key)))

    def index(self, owner: Expression, key: Expression) -> Member:
        return Member(owner, key)
