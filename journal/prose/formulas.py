"""Shows simple LaTeX between dollar signs as plain text: `$\\frac{d4}{20} \\times 2$` reads "d4/20 × 2"."""

import re

from markdown_it.rules_inline import StateInline

from journal.lazy_regex import LazyRegex

# Between single signs it takes a command to make a formula, so that prices such as $900 and $20 stay as they are.
_FORMULA = LazyRegex(r"\$\$(?P<block>[^$]{1,500})\$\$|\$(?![\s$])(?P<inline>[^$\n]{1,500})(?<![\s\\])\$(?!\d)")
_GROUP = r"\{([^{}]*)\}"
_FRACTION = LazyRegex(rf"\\[dt]?frac *{_GROUP} *{_GROUP}")
_STYLED = LazyRegex(rf"\\(?:text\w*|math\w+|operatorname) *{_GROUP}")
_SCRIPT = LazyRegex(rf"([_^]){_GROUP}")
_COMMAND = LazyRegex(r"\\([A-Za-z]+|.)", re.DOTALL)
_SIGNS = {
    **{"times": "×", "cdot": "·", "div": "÷", "pm": "±", "approx": "≈", "infty": "∞", "sum": "Σ"},
    **{"le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠"},
    **{"to": "→", "rightarrow": "→", "leftarrow": "←", "Rightarrow": "⇒", "implies": "⇒"},
    **{"lfloor": "⌊", "rfloor": "⌋", "lceil": "⌈", "rceil": "⌉", "left": "", "right": ""},
    **{"min": "min", "max": "max", "%": "%", " ": " ", ",": " ", ";": " ", "quad": " "},
}
_MAX_DEPTH = 4


def formula(state: StateInline, silent: bool) -> bool:
    """Reads a formula. One with a command that is not known stays as typed."""
    match = _FORMULA.compiled.match(state.src, state.pos, state.posMax)
    if not match or (match["inline"] and "\\" not in match["inline"]):
        return False
    text = _as_text(match["block"] or match["inline"])
    if not text or "[[" in text:
        return False
    if not silent:
        state.push("straight", "", 0).content = text
    state.pos = match.end()
    return True


def _as_text(latex: str) -> str:
    for _ in range(_MAX_DEPTH):
        latex = _STYLED.sub(r"\1", latex)
        latex = _SCRIPT.sub(lambda script: script[1] + _bracketed(script[2]), latex)
        latex = _FRACTION.sub(lambda fraction: f" {_bracketed(fraction[1])}/{_bracketed(fraction[2])} ", latex)
    if any(name not in _SIGNS for name in _COMMAND.findall(latex)):
        return ""
    return " ".join(_COMMAND.sub(lambda command: _SIGNS[command[1]], latex).split())


def _bracketed(term: str) -> str:
    return term if term.isalnum() else f"({term.strip()})"
