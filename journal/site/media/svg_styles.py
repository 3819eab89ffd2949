"""Works out the style of each element of an SVG, and whether that style hides it."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.color4 import parse_color

from journal.site.media.measures import Unusable

Node = Any  # This stands for a token, declaration or rule of tinycss2, which has no type annotations.
Style = dict[str, list[Node]]  # A style has the value of each property, without spaces.

SVG = "{http://www.w3.org/2000/svg}"
PAINT_PROPERTIES = ("fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "font-size", "color")
_UNCLEAR = "its stylesheet hides something by a rule that cannot be followed"
_SHOWN_DISPLAYS = {"inline", "block", "inline-block", "flex", "inline-flex", "grid", "contents", "inherit", "initial"}
_INHERITING = ("inherit", "unset")
_NO_VALUE = ("null", "undefined", "nan")  # Some editors write these, and browsers pass over them.
_FAINTEST = 0.005  # Less opacity than this changes no pixel that anyone could see.


class Styles(NamedTuple):
    # These come from the stylesheets and the style attribute, with the strongest last.
    declarations: dict[Element, list[Node]]
    doubtful: set[Element]  # These are hidden under some condition, such as the width of the screen.
    named_rules: list[Node]  # These are the @font-face and @keyframes rules.


def read_styles(root: Element) -> Styles:
    """Applies the stylesheets to the elements. Raises `Unusable` if it is not clear what they hide."""
    matcher, conditional_matcher = cssselect2.Matcher(), cssselect2.Matcher()
    styles = Styles({}, set(), [])
    for sheet in root.iter():
        if sheet.tag.rpartition("}")[2] != "style":
            continue
        rules = tinycss2.parse_stylesheet("".join(sheet.itertext()), skip_comments=True, skip_whitespace=True)
        always = sheet.get("media", "all") in ("all", "screen") and sheet.get("type", "text/css") == "text/css"
        for rule in rules:
            if rule.type == "at-rule" and rule.lower_at_keyword in ("font-face", "keyframes"):
                styles.named_rules.append(rule)
            else:
                _add_rule(rule, matcher if always else conditional_matcher, conditional_matcher)
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = wrapper.etree_element
        found = [*_matching(matcher, wrapper), *declarations_in(element.get("style", ""))]
        styles.declarations[element] = sorted(found, key=lambda declaration: declaration.important)
        if any(_may_hide(declaration) for declaration in _matching(conditional_matcher, wrapper)):
            styles.doubtful.add(element)
    return styles


def declarations_in(block: str | list[Node]) -> list[Node]:
    return [node for node in _contents(block) if node.type == "declaration"]


def _contents(block: str | list[Node] | None) -> list[Node]:
    return list(tinycss2.parse_blocks_contents(block or "", skip_comments=True, skip_whitespace=True))


def _add_rule(rule: Node, matcher: Any, conditional_matcher: Any) -> None:
    if rule.type == "at-rule":
        if not rule.lower_at_keyword.endswith("keyframes"):
            is_for_screens = rule.lower_at_keyword == "media" and _word(_tokens(rule.prelude)) in ("screen", "all")
            for inner in _contents(rule.content):
                _add_rule(inner, matcher if is_for_screens else conditional_matcher, conditional_matcher)
    elif rule.type == "qualified-rule":
        contents = _contents(rule.content)
        _refuse_if_hiding(node for node in contents if node.type != "declaration")
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except cssselect2.SelectorError:
            _refuse_if_hiding(contents)
            return
        for selector in selectors:
            matcher.add_selector(selector, [node for node in contents if node.type == "declaration"])


def _refuse_if_hiding(nodes: Iterable[Node]) -> None:
    """Raises `Unusable` if rules that cannot be matched to elements might hide some."""
    for node in nodes:
        if node.type == "declaration" and _may_hide(node):
            raise Unusable(_UNCLEAR)
        if node.type in ("qualified-rule", "at-rule"):
            _refuse_if_hiding(_contents(node.content))


def _matching(matcher: Any, wrapper: Any) -> Iterator[Node]:
    for _specificity, _order, pseudo_element, declarations in matcher.match(wrapper):
        if pseudo_element is None:
            yield from declarations


def _may_hide(declaration: Node) -> bool:
    style = {declaration.lower_name: _tokens(declaration.value)}
    return is_hidden(style) or not is_painted(style)


def style_of(element: Element, styles: Styles, inherited: Style) -> Style:
    """Returns the element's properties: those that it inherits, then its attributes, then its declarations."""
    values = [
        (name, tinycss2.parse_component_value_list(value))
        for name, value in element.attrib.items()
        if name not in ("d", "points", "style") and not name.endswith("href")  # These are long, and no properties.
    ]
    values += [(declaration.lower_name, declaration.value) for declaration in styles.declarations[element]]
    style = {name: value for name, value in inherited.items() if name in PAINT_PROPERTIES or name.startswith("--")}
    style.update({name: _tokens(value) for name, value in values if name.startswith("--")})
    for name, value in values:
        tokens = _with_variables(_tokens(value), style)
        if name.endswith("opacity") and _word(tokens) in _NO_VALUE:
            continue
        if _word(tokens) in _INHERITING and name in inherited:
            style[name] = inherited[name]
        elif tokens and _word(tokens) not in _INHERITING:
            style[name] = tokens
    return style


def _with_variables(tokens: list[Node], style: Style) -> list[Node]:
    """Returns the value of the variable, if the tokens are just one `var()` that has a value."""
    if len(tokens) == 1 and tokens[0].type == "function" and tokens[0].lower_name == "var":
        arguments = _tokens(tokens[0].arguments)
        return style.get(_word(arguments[:1])) or arguments[2:] or tokens
    return tokens


def is_hidden(style: Style) -> bool:
    """Tells whether the style hides an element and all inside it. A value that is not understood counts as hiding."""
    if "display" in style and _word(style["display"]) not in _SHOWN_DISPLAYS:
        return True
    if "visibility" in style and _word(style["visibility"]) not in ("visible", "inherit", "initial"):
        return True
    if _is_clear(style.get("opacity")) or _is_zero(style.get("scale")):
        return True
    return any(
        _is_hiding_function(token) for name in ("transform", "filter", "clip-path") for token in style.get(name, [])
    )


def _is_hiding_function(token: Node) -> bool:
    if token.type != "function":
        return False
    numbers = [argument for argument in token.arguments if _is_number(argument)]
    if token.lower_name in ("scale", "scalex", "scaley", "opacity"):
        return any(number.value == 0 for number in numbers)
    if token.lower_name == "matrix" and len(numbers) == 6:
        a, b, c, d, _, _ = (number.value for number in numbers)
        return bool(a * d == b * c)
    if token.lower_name == "inset":
        return any(number.type == "percentage" and number.value >= 50 for number in numbers)
    return token.lower_name in ("circle", "ellipse") and _is_zero(numbers[:1])


def is_painted(style: Style) -> bool:
    """Tells whether a shape or a text with this style leaves any mark."""
    if not _is_blank(style, "fill") or any(
        name.startswith("marker") and _word(style[name]) != "none" for name in style
    ):
        return True
    return "stroke" in style and not _is_blank(style, "stroke") and not _is_zero(style.get("stroke-width"))


def has_no_size(style: Style, *names: str) -> bool:
    return any(_is_zero(style.get(name)) for name in names)


def _is_blank(style: Style, paint: str) -> bool:
    value = style.get(paint, [])
    if _word(value) == "currentcolor":
        value = style.get("color", [])
    if _word(value) == "none" or _is_clear(style.get(f"{paint}-opacity")):
        return True
    colour = parse_color(value[0]) if value else None
    return bool(getattr(colour, "alpha", 1) < _FAINTEST)


def _is_clear(opacity: list[Node] | None) -> bool:
    if not opacity or _word(opacity) in ("inherit", "initial", "unset"):
        return False
    if opacity[0].type == "percentage":
        return bool(opacity[0].value / 100 < _FAINTEST)
    return bool(opacity[0].type != "number" or opacity[0].value < _FAINTEST)


def _is_zero(value: list[Node] | None) -> bool:
    return any(_is_number(token) and token.value == 0 for token in value or [])


def numbers_in(tokens: list[Node]) -> list[float]:
    return [token.value for token in tokens if _is_number(token)]


def _is_number(token: Node) -> bool:
    return token.type in ("number", "percentage", "dimension")


def _tokens(value: list[Node]) -> list[Node]:
    return [token for token in value if token.type not in ("whitespace", "comment")]


def _word(tokens: list[Node]) -> str:
    """Returns the keyword, if the value is just one."""
    if len(tokens) == 1 and tokens[0].type == "ident":
        return str(tokens[0].lower_value)
    return ""
