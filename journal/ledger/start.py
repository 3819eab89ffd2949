"""Takes the first step of a replay, which applies the settings and each member's opening balances."""

from journal.ledger.accounts import Character
from journal.ledger.attempts import attempt
from journal.ledger.base_system import run_hook, state_of
from journal.ledger.declarations import Verb, declarations
from journal.ledger.event import Event
from journal.ledger.inputs import LookAhead, MemberStart, Setup
from journal.ledger.parts.counters import Counters
from journal.ledger.parts.rule_changes import change_setting
from journal.ledger.reports import finish_step
from journal.ledger.results import StepResult
from journal.ledger.roster import Roster
from journal.ledger.schema import Form
from journal.ledger.system import System
from journal.ledger.translating import translator
from journal.ledger.working import Phrase
from journal.text import fold, unlink
from journal.yaml.values import Fields, Scalar, Value, as_flag, as_pairs, is_blank, text_of


def new_roster(setup: Setup) -> Roster:
    characters = [Character(member.name, member.names) for member in setup.members]
    players: dict[str, list[Character]] = {}
    for member, character in zip(setup.members, characters, strict=True):
        if player := fold(unlink(text_of(member.keys.get("player")))):
            players.setdefault(player, []).append(character)
    return Roster(characters, players)


def start(system: System, setup: Setup, ahead: LookAhead) -> StepResult:
    """Brings a new system to where it stands before the first session, and returns the opening rows."""
    state = state_of(system)
    state.language = setup.language
    state.translate = translator(setup.language)
    state.systems_with = setup.systems_with
    state.roster = new_roster(setup)
    state.event = Event("", setup.settings_path, 1, 1)
    state.has_events = ahead.has_events
    if setup.incomplete:
        state.in_doubt.update(state.roster.members)
    for setting in declarations(type(system)).settings.values():
        change_setting(system, setting, setting.field.default)
    if setup.rules is not None and not attempt(state, _apply_rules, system, setup.rules, setup.settings_path):
        Counters.of(system).keep_names_in(setup.rules)
    for character in state.roster.members:
        character.active = character.name not in ahead.out_at_first
    for member, character in zip(setup.members, state.roster.members, strict=True):
        _open_ledger(system, member, character, member.path or setup.settings_path)
    return finish_step(state, {}, [], None, "")


def counter_verbs(system_class: type[System], setup: Setup) -> list[Verb]:
    """Returns the verbs of a campaign's counters."""
    system = system_class()
    start(system, setup, LookAhead((), has_events=False))
    return list(Counters.of(system).verbs().values())


def _apply_rules(system: System, rules: Value, path: str) -> None:
    state = state_of(system)
    settings = declarations(type(system)).settings
    pairs = _without_blanks(rules)
    fields = {key: setting.field for key, setting in settings.items()}
    values = Form(fields, "this system's “rules”").read(pairs, rules, state.roster)
    for name in pairs:
        change_setting(system, settings[name], values[fields[name].parameter])
    for name, (key, _) in pairs.items():
        state.event = Event("", path, key.line, key.column)
        attempt(state, run_hook, system, "on_rule", name)


def _open_ledger(system: System, member: MemberStart, character: Character, path: str) -> None:
    state = state_of(system)
    keys = member.keys.get("start", Fields([], 1, 1))
    state.event = Event("", path, keys.line, keys.column, who=[character], title=Phrase("Opening balance"))
    character.npc = member.npc
    if "npc" in member.keys:
        attempt(state, _read_npc, character, member.keys["npc"])
    if not attempt(state, _run_openings, system, character, keys):
        # The openings run again with their defaults, so that this member's later events can still be checked.
        reported = len(state.output.problems)
        for opening in declarations(type(system)).openings:
            attempt(state, opening.method.function, system, character)
        del state.output.problems[reported:]
    attempt(state, system.review_level, character)


def _read_npc(character: Character, flag: Value) -> None:
    character.npc = as_flag(flag)


def _run_openings(system: System, character: Character, keys: Value) -> None:
    openings = declarations(type(system)).openings
    fields = {key: field for opening in openings for key, field in opening.fields.items()}
    counters = Counters.of(system)
    fields |= counters.start_fields()
    values = Form(fields, "“start”").read(_without_blanks(keys), keys, state_of(system).roster)
    for opening in openings:
        parameters = [field.parameter for field in opening.fields.values()]
        opening.method.function(system, character, **{name: values[name] for name in parameters if name in values})
    counters.open_accounts(character, values)


def _without_blanks(mapping: Value) -> dict[str, tuple[Scalar, Value]]:
    return {name: (key, value) for name, (key, value) in as_pairs(mapping).items() if not is_blank(value)}
