"""Keeps track of adventures, game days, and the XP that waits for an adventure's end."""

from copy import deepcopy

from journal.ledger.accounts import XP, Character
from journal.ledger.base_system import BaseSystem, run_hook, state_of
from journal.ledger.declarations import verb
from journal.ledger.event import Event
from journal.ledger.part import Part
from journal.ledger.results import Entries
from journal.ledger.state import Adventure, Ending, Output, Owed
from journal.ledger.working import Phrase
from journal.text import fold


class Adventures(Part):
    def __init__(self, system: BaseSystem) -> None:
        super().__init__(system)
        self.so_far: list[Adventure] = []  # The open one is last.
        self.current: Adventure | None = None
        self.day_label = ""
        self._carried_over: list[Owed] = []  # Paying one adventure can earn XP that waits for the next.

    @verb("{begin: The Lost Castle}")
    def begin(self, name: str) -> None:
        """Starts an adventure and a new game day. It ends an adventure that is open."""
        self.system.describe(Phrase("{adventure} began", adventure=name))
        if self.current and fold(self.current.name) == fold(name):
            self.system.warn(f"“{name}” is already open, so this ends it and starts it again", "Write begin only once.")
        self.close()
        self.open().name = name
        self._new_day("")

    @verb("{end: The Lost Castle}")
    def end(self, name: str | None = None) -> None:
        """Ends the adventure, pays what is pending, and starts a new game day. With none open, it is just a rest."""
        adventure = self.current
        if adventure:
            if name and adventure.name and fold(name) != fold(adventure.name):
                self.system.warn(f"this ends “{adventure.name}”, the open adventure", f"Write end: {adventure.name}.")
            adventure.name = adventure.name or name or ""
            if adventure.name:
                self.system.describe(Phrase("{adventure} ended", adventure=adventure.name))
            else:
                self.system.describe(Phrase("The adventure ended"))
        else:
            self.system.describe(Phrase("The party rested"))
        self.close()
        self._new_day("")

    @verb("{day: 2}")
    def day(self, label: str) -> None:
        """The party rests, and a new day starts. To carry a day into the next session, repeat its label or omit it."""
        title = label
        if label.isdecimal():
            label = label.lstrip("0") or "0"
            title = Phrase("Day {label}", label=label)
        if fold(label) == fold(self.day_label):
            self.system.describe("")
        else:
            self.system.describe(title)
            self._new_day(label)

    def index_of(self, adventure: Adventure | None) -> int | None:
        """Returns an adventure's place among those so far. It looks from the end, where a recent one is."""
        if adventure is None:
            return None
        for index in reversed(range(len(self.so_far))):
            if self.so_far[index] is adventure:
                return index
        return None

    def open(self) -> Adventure:
        """Returns the open adventure, and starts one if there is none."""
        if not self.current:
            self.current = Adventure(owed=self._carried_over)
            self._carried_over = []
            self.so_far.append(self.current)
        return self.current

    def close(self) -> None:
        """Ends the open adventure, if there is one, and pays what it earned."""
        adventure = self.current
        if not adventure:
            return
        state = self._replay_state
        state.ending = Ending(state.event, tuple(adventure.sessions))
        try:
            self._pay(adventure)
        finally:
            state.ending = None
        self._carried_over = adventure.owed
        adventure.owed = []
        self.current = None

    def _pay(self, adventure: Adventure) -> None:
        run_hook(self.system, "on_adventure_end")
        due = adventure.owed
        adventure.owed = []
        for who, amount, reason, lines, origin, earned_in in due:
            self.system.post(who, XP, amount, *lines, reason=reason, origin=origin, earned_in=earned_in)

    def _new_day(self, label: str) -> None:
        self.day_label = label
        run_hook(self.system, "on_rest")


def pay_pending(system: BaseSystem) -> list[Entries]:
    """Ends the open adventure, and returns the rows that this gave each member. Those of XP are what was pending."""
    state = state_of(system)
    state.output = Output()
    state.event = Event("end", state.event.path, 1, 1, who=system.present, title=Phrase("End of the adventure"))
    Adventures.of(system).close()
    return [state.output.entries[member] for member in system.members]


def pending_xp(system: BaseSystem) -> dict[Character, int]:
    """Returns the XP that is pending for each member. It ends the adventure in a copy, so nothing changes."""
    trial = deepcopy(system, {id(state_of(system).output): Output()})
    amounts = [sum(row.amount for row in entries.rows if row.account == XP) for entries in pay_pending(trial)]
    return dict(zip(system.members, amounts, strict=True))
