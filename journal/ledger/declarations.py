"""Lets systems and parts declare verbs, opening keys and settings. One declaration drives both checks and docs."""

import inspect
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar, cast, get_type_hints

from journal.ledger.accounts import Character
from journal.ledger.event import ON_ANY_EVENT
from journal.ledger.schema import REQUIRED, Field, Form, Reader, fields_of, reader_for
from journal.text import keyword

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., None])


def verb(*examples: str, overridden_only_by_verb: bool = False) -> Callable[[Handler], Handler]:
    """Makes a method an event. Its first parameter is the verb's value, and the rest are details."""
    if not examples or not isinstance(examples[0], str):
        raise TypeError('give @verb an example, as in @verb("{feast: 3, who: Ana}")')

    def declare(handler: Handler) -> Handler:
        vars(handler)["examples"] = examples
        vars(handler)["overridden_only_by_verb"] = overridden_only_by_verb
        return handler

    return declare


def opening(handler: Handler) -> Handler:
    """Makes a method read keys of a member's `start`. It takes the character, then one parameter for each key."""
    vars(handler)["opening"] = True
    return handler


class DeclaredSetting(NamedTuple):
    default: object
    doc: str


def setting(default: T, doc: str) -> T:
    """Makes an annotated class attribute a setting under `rules`, which `rule` events can change."""
    return cast(T, DeclaredSetting(default, doc))


class Method(NamedTuple):
    """Names a system's method. It is found on its class, so an attribute such as `self.day = 1` cannot hide it."""

    defined_in: type
    name: str

    @property
    def function(self) -> Callable[..., None]:
        found: Callable[..., None] = getattr(self.defined_in, self.name)
        return found


class Verb(NamedTuple):
    name: str
    method: Method
    doc: str
    examples: tuple[str, ...]
    value: Field
    details: dict[str, Field]  # These leave out `who`.
    form: Form  # This reads those details, and the ones that any event may have.
    who: Literal["", "each", "all", "optional", "any"]  # This says how the method takes `who`.
    owner: type  # This is the system that declares it, or that lists the part which does.

    @property
    def is_common(self) -> bool:
        """Tells whether every system has this verb. A game's own verb of the same name may mean anything."""
        return self.owner.__module__.startswith("journal.ledger.")


class Opening(NamedTuple):
    method: Method
    doc: str
    fields: dict[str, Field]


class Setting(NamedTuple):
    field: Field
    doc: str
    part: type | None  # This is the part that holds its value, or None if the system itself does.


class Declarations(NamedTuple):
    verbs: dict[str, Verb]
    openings: list[Opening]
    settings: dict[str, Setting]


Holders = Character | list[Character] | None  # A `who` of this type may name one member, several or nobody.

_WHO_FORMS: dict[object, Literal["each", "all", "optional", "any"]] = {
    Character: "each",
    list[Character]: "all",
    Character | None: "optional",
    Holders: "any",
}
# A GM's class may well have plain helper methods with these names, so only `@verb` overrides these verbs.
OVERRIDDEN_ONLY_BY_VERB = ("buy", "dies", "divide", "quest", "sell", "use")

_COMMON_DETAILS = {key: Field(key, key, kind, reader_for(kind), None) for key, kind in ON_ANY_EVENT.items()}
_COMMON_DETAILS["who"] = _COMMON_DETAILS["who"]._replace(
    reader=Reader(lambda value, roster: roster.at_the_table(value), "names")
)


def is_required(field: Field) -> bool:
    return field.default is REQUIRED


def is_handler(member: object) -> bool:
    """Tells whether a class's attribute is declared as a verb or an opening."""
    return inspect.isfunction(member) and ("examples" in vars(member) or "opening" in vars(member))


def parts_of(system: type) -> list[type]:
    """Returns the classes of a system's parts, its bases' first. A part replaces an earlier one that it extends."""
    parts: list[type] = []
    for owner in reversed(system.__mro__):
        for part in _listed_parts(owner):
            if any(issubclass(part, earlier) for earlier in parts):
                parts = [part if issubclass(part, earlier) else earlier for earlier in parts]
            elif not any(issubclass(earlier, part) for earlier in parts):
                parts.append(part)
    return parts


def new_part_classes(system: type) -> list[type]:
    """Returns the classes of the parts that a system adds to its bases', each after any new class that it extends."""
    inherited = {base for owner in system.__mro__[1:] for part in _listed_parts(owner) for base in part.__mro__}
    classes = [base for part in _listed_parts(system) for base in reversed(part.__mro__)]
    return [base for base in dict.fromkeys(classes) if base not in inherited]


def _listed_parts(owner: type) -> tuple[type, ...]:
    parts: tuple[type, ...] = vars(owner).get("__parts__", ())
    return parts


def declarations(system: type) -> Declarations:
    """Returns all that a system declares, its bases' first. A method that overrides a verb or an opening stays one.

    A later declaration replaces an earlier one of the same name, so a GM's own always wins over a part's.
    """
    return _read_declarations(system)


@lru_cache(maxsize=16)
def _read_declarations(system: type) -> Declarations:
    verbs: dict[str, Verb] = {}
    openings: dict[str, Opening] = {}
    settings: dict[str, Setting] = {}
    for owner in reversed(system.__mro__):
        inherited_openings = set(openings)
        for declarer, name, member in _members(owner):
            if isinstance(member, DeclaredSetting):
                settings[keyword(name)] = _setting(system, declarer, name, member)
            elif is_handler(member):
                method = _method(system, name, member)
                if "examples" in vars(member):
                    verbs[keyword(name)] = _verb(method, method.function, vars(member)["examples"], owner)
                else:
                    if name in inherited_openings:
                        openings.pop(name)  # One that a subclass declares again runs in its new place.
                    openings[name] = _opening(method, method.function)
    return Declarations(verbs, list(openings.values()), settings)


def _members(owner: type) -> Iterator[tuple[type, str, object]]:
    """Yields the attributes of the parts that a class adds and then its own, each with the class that has it."""
    for declarer in (*new_part_classes(owner), owner):
        # Python 3.14 adds to a class's dictionary when its type hints are read, so this loops over a copy.
        for name, member in list(vars(declarer).items()):
            yield declarer, name, member


def _method(system: type, name: str, declared: object) -> Method:
    """Returns the method that handles a declared verb or opening, which may be an override."""
    bases = [base for base in system.__mro__ if inspect.isfunction(vars(base).get(name))]
    only_by_verb = name in OVERRIDDEN_ONLY_BY_VERB or vars(declared).get("overridden_only_by_verb")
    if only_by_verb and _is_built_in(declared):
        bases = [base for base in bases if _is_built_in(base) or "examples" in vars(vars(base)[name])]
    return Method(bases[0], name)


def _is_built_in(definition: object) -> bool:
    return definition.__module__.startswith("journal.")


def _setting(system: type, declarer: type, name: str, declared: DeclaredSetting) -> Setting:
    part = None
    if not issubclass(system, declarer):
        part = next(part for part in parts_of(system) if issubclass(part, declarer))
    default = getattr(part or system, name)
    if isinstance(default, DeclaredSetting):
        default = default.default
    annotation = get_type_hints(declarer, include_extras=True).get(name, type(declared.default))
    return Setting(Field(keyword(name), name, annotation, reader_for(annotation), default), declared.doc, part)


def _opening(method: Method, handler: Callable[..., None]) -> Opening:
    keys = fields_of(handler)[1:]  # The first parameter is the character.
    return Opening(method, inspect.getdoc(handler) or "", {field.key: field for field in keys})


def _verb(method: Method, handler: Callable[..., None], examples: tuple[str, ...], owner: type) -> Verb:
    name = method.name
    engine = [base for base in owner.__mro__ if base.__module__.startswith("journal.ledger")]
    if any(name in vars(base) and not hasattr(vars(base)[name], "examples") for base in engine):
        raise TypeError(f"the engine has its own {name}; call this method {name}_, and its verb is still {name}")
    fields = fields_of(handler)
    if not fields:
        raise TypeError(f"give {name} a parameter for the verb's value, such as amount: int")
    value, *others = fields
    details = {field.key: field for field in others}
    who = details.pop("who", None)
    if who and who.annotation not in _WHO_FORMS:
        raise TypeError(f"who of {name} must be Character, list[Character] or Character | None")
    takes_who = _WHO_FORMS[who.annotation] if who else ""
    form = event_form(keyword(name), details)
    return Verb(keyword(name), method, inspect.getdoc(handler) or "", examples, value, details, form, takes_who, owner)


def event_form(verb_name: str, details: dict[str, Field]) -> Form:
    """Returns the form of all that an event may have besides its verb."""
    return Form(details | _COMMON_DETAILS, f"“{verb_name}”")
