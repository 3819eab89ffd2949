"""Keeps the numbers that the GM names in the settings, such as inspiration. Each is a verb and an account."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache

from journal.ledger.accounts import MONEY, XP, Balances, Character
from journal.ledger.base_system import BaseSystem
from journal.ledger.declarations import Method, Verb, declarations, event_form, setting
from journal.ledger.event import ON_ANY_EVENT
from journal.ledger.panels import Facts, Meter, Panel
from journal.ledger.part import Part
from journal.ledger.parts.counter_settings import Counter, CounterList, named_counters
from journal.ledger.parts.treasure import Treasure
from journal.ledger.schema import REQUIRED, Field, reader_for
from journal.ledger.sheets import declared_accounts
from journal.ledger.working import Phrase, Term, Working
from journal.problems import Invalid, error
from journal.text import figure, keyword, upper_first
from journal.yaml.keys import FLAGS
from journal.yaml.values import MAX_NUMBER, Value, as_pairs

_SETTING = "counters"
_ACCOUNT = "an account or a value on the sheet"


class Counters(Part):
    counters: CounterList = setting(
        (), "Numbers of your own, such as inspiration. Each name becomes a verb, and has a ledger."
    )

    def __init__(self, system: BaseSystem) -> None:
        super().__init__(system)
        self.counters = ()  # It stays empty where a GM's system has a setting of the same name.
        self.by_key: dict[str, Counter] = {}
        self._settings_path = ""
        # These are the balances as this part left them. A different one shows that the system uses the account too.
        self._posted: dict[tuple[Character, str], int] = {}

    def accounts(self) -> Mapping[str, str]:
        return {key: counter.name for key, counter in self.by_key.items()}

    def verbs(self) -> dict[str, Verb]:
        """Returns a verb for each counter."""
        return {key: _verb_for(counter) for key, counter in self.by_key.items()}

    def start_fields(self) -> dict[str, Field]:
        """Returns the keys that the counters add to a member's `start`."""
        keys = [counter.key for counter in self._owned(by_party=False)]
        return {key: _number_field(key)._replace(default=None) for key in keys}

    def _owned(self, by_party: bool) -> list[Counter]:
        return [counter for counter in self.by_key.values() if counter.is_partys == by_party]

    def on_rule(self, setting: str) -> None:
        if setting != _SETTING:
            return
        if self._replay_state.session is None:
            self._set_up()
        else:
            self._change_bounds()

    def _set_up(self) -> None:
        state = self._replay_state
        self._settings_path = state.event.path
        taken = _names_in_use(self.system)
        for counter in self.counters:
            if counter.key in taken:
                self._report_clash(counter, taken[counter.key])
                continue
            self.by_key[counter.key] = counter
            if passed := counter.bound_passed(counter.start):
                message = f"“{counter.name}” starts at {figure(counter.start)}, {passed}"
                self._report(counter, message, "Give it a start that lies between its min and its max.")
            if counter.is_partys and counter.start:
                working = Term(counter.start, "{n} {counter} at the start", counter=counter.name)
                state.enter(state.party_accounts, counter.key, working, (), state.event, Phrase("Opening balance"))

    def _change_bounds(self) -> None:
        for counter in self.counters:
            known = self.by_key.get(counter.key)
            if not known or known.is_partys != counter.is_partys:
                self.system.reject(
                    f"a rule event can change only the min and max of a counter, and “{counter.name}” is another one",
                    "Add a new counter under rules: in campaign.yaml. For one of the party's, repeat party: true.",
                )
            self.by_key[counter.key] = known._replace(least=counter.least, most=counter.most)

    def keep_names_in(self, rules: Value) -> None:
        """Takes the counters' names from settings that have an error, so that their events add no false errors."""
        taken = _names_in_use(self.system)
        with suppress(Invalid, KeyError):
            _, typed = as_pairs(rules)[_SETTING]
            for name, _ in named_counters(typed):
                counter = Counter(name.text, 0, -MAX_NUMBER, None, False, name.line, name.column)
                if counter.key not in taken:
                    self.by_key[counter.key] = counter
        self._settings_path = self._replay_state.event.path

    def open_accounts(self, who: Character, own_starts: Mapping[str, int]) -> None:
        """Posts what a member starts with, after the system's own openings."""
        if not self.by_key:
            return
        on_sheet = {keyword(key) for key in (*self.system.sheet(who), *who.balances())}
        for counter in list(self.by_key.values()):
            if counter.key in on_sheet:
                self._report_clash(counter, _ACCOUNT)
        for counter in self._owned(by_party=False):
            number = own_starts.get(counter.key, counter.start)
            passed = counter.bound_passed(number)
            if passed and counter.key in own_starts:
                self.system.reject(
                    f"{who.name}'s {counter.name} starts at {figure(number)}, {passed}",
                    "Change it here, or change the counter in campaign.yaml.",
                )
            if number:
                self._post(who, counter, Term(number, "{n} {xp} on joining", xp=counter.name))

    @staticmethod
    def handle(system: BaseSystem, amount: int, who: list[Character]) -> None:
        """Runs the event of any counter."""
        part = Counters.of(system)
        counter = part.by_key.get(system.event.verb)
        if counter:  # One that clashed has been reported already.
            part.change(counter, amount, who)

    def change(self, counter: Counter, amount: int, who: list[Character]) -> None:
        """Adds an amount, which may be negative, to the party's counter or to each member's."""
        self.system.describe(upper_first(counter.name))
        working = Term(amount, "{n} added") if amount >= 0 else -Term(-amount, "{n} taken off")
        if counter.is_partys:
            self._change_for_party(counter, working, amount)
            return
        if not who:
            self.system.warn(f"nobody is there whose {counter.name} could change", "Check party: and absent: above.")
        for member in who:
            self._check_bounds(counter, member, member.name, amount)
        for member in who:
            self._post(member, counter, working)

    def _change_for_party(self, counter: Counter, working: Working, amount: int) -> None:
        state = self._replay_state
        if state.event.named:
            self.system.reject(f"“{counter.name}” belongs to the party as a whole", "Remove who from this event.")
        self._check_bounds(counter, state.party_accounts, "the party", amount)
        row = state.enter(state.party_accounts, counter.key, working, (), state.event)
        self.system.remark(Phrase("From {before} to {n}.", before=row.balance - amount, n=row.balance))

    def _check_bounds(self, counter: Counter, holder: Balances, holder_name: str, amount: int) -> None:
        before = holder.balance(counter.key)
        after = before + amount
        # The GM may have allowed a number beyond a bound, so a change back towards the bound is not refused.
        moves_outward = amount < 0 if after < counter.least else amount > 0
        passed = counter.bound_passed(after)
        if passed and moves_outward:
            self.system.refuse(
                f"{holder_name}'s {counter.name} is {figure(before)}, and this makes it {figure(after)}, {passed}",
                "Check the amount and the earlier events, or change the counter in campaign.yaml.",
                shortfall=True,
            )

    def _post(self, who: Character, counter: Counter, working: Working) -> None:
        self.system.post(who, counter.key, working)
        self._posted[who, counter.key] = self._posted.get((who, counter.key), 0) + int(working.amount)

    def on_session_end(self) -> None:
        """Reports a counter whose account the system has posted to. A system need not declare its accounts."""
        for key, counter in list(self.by_key.items()):
            if any(member.balance(key) != self._posted.get((member, key), 0) for member in self.system.members):
                self._report_clash(counter, _ACCOUNT)

    def _report_clash(self, counter: Counter, use: str) -> None:
        message = f"“{counter.name}” cannot be a counter, since it is already {use}"
        self._report(counter, message, "Give the counter another name, here and in its events.")
        self.by_key.pop(counter.key, None)

    def _report(self, counter: Counter, message: str, hint: str) -> None:
        self._replay_state.output.problems.append(error(self._settings_path, counter, message, hint))

    def sheet(self, who: Character) -> dict[str, int | bool]:
        return {counter.key: who.balance(counter.key) for counter in self._owned(by_party=False)}

    def panels(self, who: Character) -> Iterable[Panel]:
        return _panels(self._owned(by_party=False), who)

    def party_panels(self) -> Iterable[Panel]:
        return _panels(self._owned(by_party=True), self._replay_state.party_accounts)


def verbs_of(system: BaseSystem) -> dict[str, Verb]:
    """Returns the verbs that a campaign can use: its system's, and then its counters'."""
    return declarations(type(system)).verbs | Counters.of(system).verbs()


def _panels(counters: list[Counter], holder: Balances) -> list[Panel]:
    """Returns a meter for each counter that runs from zero to a max, and the others as facts."""
    panels: list[Panel] = []
    facts = []
    for counter in counters:
        label = upper_first(counter.name)
        number = holder.balance(counter.key)
        if counter.most and counter.least == 0 and not counter.bound_passed(number):
            panels.append(Meter(label, number, counter.most))
        else:
            facts.append((label, number))
    if facts:
        panels.append(Facts("", facts))
    return panels


def _number_field(key: str) -> Field:
    return Field(key, key, int, reader_for(int), REQUIRED)


@lru_cache(maxsize=64)
def _verb_for(counter: Counter) -> Verb:
    """Returns a counter's verb. It is remembered, since every session asks for it."""
    owner = "The party's counter" if counter.is_partys else "A counter for each member"
    doc = f"{owner}. It starts at {figure(counter.start)}, and goes no lower than {figure(counter.least)}"
    doc += "." if counter.most is None else f" and no higher than {figure(counter.most)}."
    who = "" if counter.is_partys else ", who: Ana"
    examples = tuple(f"{{{counter.name}: {change}{who}}}" for change in ("+1", "-1"))
    value = _number_field(counter.key)
    form = event_form(counter.key, {})
    return Verb(counter.key, Method(Counters, "handle"), doc, examples, value, {}, form, "all", Counters)


def _names_in_use(system: BaseSystem) -> dict[str, str]:
    """Returns each name that a counter cannot have, with what it is already."""
    declared = declarations(type(system))
    accounts = {XP: system.xp_name, MONEY: system.currency, **system.account_names, **declared_accounts(system)}
    taken = dict.fromkeys(FLAGS, "a mark that decides who sees a note")
    taken |= {key: "a key of a member's start" for opening in declared.openings for key in opening.fields}
    taken |= {key: f"a detail of “{verb.name}”" for verb in declared.verbs.values() for key in verb.details}
    taken |= dict.fromkeys(ON_ANY_EVENT, "a detail of every event")
    taken |= {keyword(name): _ACCOUNT for name in (*accounts, *accounts.values(), "pending", system.level_name)}
    treasure = Treasure.of(system)
    taken |= {keyword(coin): "the account of a coin" for coin in treasure.coins or treasure.purses.worths}
    return taken | dict.fromkeys(declared.verbs, "a verb")
