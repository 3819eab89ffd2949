"""Reads a log's events, and checks each against its verb's declaration."""

import re
from typing import Any

from journal.lazy_regex import LazyRegex
from journal.ledger.accounts import Character
from journal.ledger.crashes import crash_report
from journal.ledger.declarations import Verb, is_required
from journal.ledger.event import Event
from journal.ledger.inputs import SystemFinder, in_no_system
from journal.ledger.roster import Roster
from journal.ledger.unknown_verbs import no_verb_in
from journal.problems import Fix, Invalid, Problem, warning
from journal.text import keyword, listed
from journal.yaml.values import Fields, Scalar, Value, as_pairs, flag_in, is_blank, misfit, text_of

_LIKE_AN_EVENT = LazyRegex(r"(?:^|\s)- +\{?(?P<verb>[\w-]+):\s")
_REMARKS = ("note", "gm", "override")

_Pairs = dict[str, tuple[Scalar, Value]]


class EventReader:
    def __init__(self, verbs: dict[str, Verb], roster: Roster, systems_with: SystemFinder = in_no_system) -> None:
        self._verbs = verbs
        self._roster = roster
        self._systems_with = systems_with

    def read(self, value: Value, path: str, problems: list[Problem]) -> Event:
        """Returns the event. A malformed one adds to the problems, has no verb, and names those now in doubt."""
        try:
            return self._read(value, path, problems)
        except Invalid as failure:
            problems += failure.problems(path)
        except Exception as crash:
            problems.append(crash_report(crash, Event("", path, value.line, value.column)))
        return Event("", path, value.line, value.column, who=self._affected_by(value))

    def _read(self, value: Value, path: str, problems: list[Problem]) -> Event:
        if not isinstance(value, Fields):
            raise _not_an_event(value)
        pairs = as_pairs(value)
        verb = self._verb_of(pairs, value)
        note = pairs.get("note")
        _, given = pairs.pop(verb.name)
        _drop_blank_remarks(pairs)
        event = Event(verb.name, path, value.line, value.column)
        failures = []
        try:
            if is_required(verb.value) or not (is_blank(given) or flag_in(given)):
                event.value = verb.value.reader.read(given, self._roster)
        except Invalid as failure:
            failures.append(failure)
        try:
            details = verb.form.read(pairs, value, self._roster)
        except Invalid as failure:
            raise Invalid.together([*failures, failure]) from None
        failures += _misused_details(verb, value, pairs, details)
        if failures:
            raise Invalid.together(failures)
        if details:
            _set_details(event, details)
        if note:
            self._check_note(*note, path, problems)
        return event

    def _check_note(self, key: Scalar, note: Value, path: str, problems: list[Problem]) -> None:
        """Warns of an event that is indented so far that it has become a part of a `note: >` above it."""
        if not isinstance(note, Scalar) or ": " not in note.text:
            return
        if any(keyword(match["verb"]) in self._verbs for match in _LIKE_AN_EVENT.finditer(note.text)):
            message = "a part of this note looks like an event, but is only text there, so it is not counted"
            hint = "If it is an event, put its dash level with the dash above. If not, reword it."
            problems.append(warning(path, key, message, hint))

    def _verb_of(self, pairs: _Pairs, event: Fields) -> Verb:
        found = [self._verbs[name] for name in pairs if name in self._verbs]
        if len(found) > 1:  # One verb's name may be another's detail.
            found = _not_details(found)
        if len(found) == 1:
            return found[0]
        if found:
            key, _ = pairs[found[1].name]
            message = f"this event has more than one verb: {listed(verb.name for verb in found)}"
            raise Invalid(key, message, "Start each event on its own line, with a dash.")
        raise no_verb_in(event, pairs, self._verbs, self._systems_with)

    def _affected_by(self, malformed: Value) -> list[Character]:
        """Returns those whose totals are in doubt after an event that could not be read."""
        try:
            pairs = as_pairs(malformed)
            if "who" in pairs and "to" not in pairs:
                _, names = pairs["who"]
                return self._roster.at_the_table(names)
        except Invalid:
            pass
        return self._roster.members


def _not_details(verbs: list[Verb]) -> list[Verb]:
    """Returns those of an event's verbs that are no detail of another. The game's own details count first."""
    own = [verb for verb in verbs if not verb.is_common]
    found = [verb for verb in verbs if not any(verb.name in other.details for other in own)] or verbs
    return [verb for verb in found if not any(verb.name in other.details for other in found)] or found


def _drop_blank_remarks(pairs: _Pairs) -> None:
    for remark in _REMARKS:
        if remark in pairs:
            _, text = pairs[remark]
            if is_blank(text):
                del pairs[remark]


def _misused_details(verb: Verb, event: Fields, pairs: _Pairs, details: dict[str, Any]) -> list[Invalid]:
    """Returns what is wrong with an event's `override` and `who`, beyond their types."""
    failures = []
    if "override" in pairs:
        _, why = pairs["override"]
        if flag_in(why) is not None:
            failures.append(misfit(why, "the reason for overruling", "Write why: the ledger shows it."))
    if "who" not in details:
        if verb.who == "each":
            failures.append(Invalid(event, f"“{verb.name}” needs “who”", f"Write it like {verb.examples[0]}."))
    elif verb.who == "optional" and len(details["who"]) != 1:
        _, names = pairs["who"]
        failures.append(misfit(names, "one member's name", "Write one event for each member."))
    return failures


def _set_details(event: Event, details: dict[str, Any]) -> None:
    event.named = "who" in details
    event.who = details.pop("who", event.who)
    event.note = details.pop("note", "")
    event.override = details.pop("override", "")
    event.gm = details.pop("gm", "")
    event.secret = details.pop("secret", False)
    event.details = details


def _not_an_event(value: Value) -> Invalid:
    text = text_of(value)
    if verb := re.match(r"-?([\w-]+):(?=\S)", text):
        fix = Fix(value.line, verb[0], f"{verb[1]}: ")
        return Invalid(value, "a space is missing after the colon", "Put a space after the colon.", fix=fix)
    hint = "An event is a verb, a colon and a value, as in “- award: 100”. `journal rules` lists the verbs."
    if text.isdecimal():
        hint = "Inside brackets a comma ends the value. Write thousands without one: 1200."
    return misfit(value, "an event", hint)
