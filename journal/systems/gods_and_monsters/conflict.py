"""Gives experience for planned encounters and conflict, which is pooled by the game day."""

from collections import Counter
from collections.abc import Iterable

from journal import Adventures, Amount, Character, Count, Part, Phrase, System, counted, figure, fold, verb
from journal.systems.gods_and_monsters.days import (
    XP_PER_LEVEL_ENGAGED,
    XP_PER_LEVEL_OVER,
    XP_PER_STRONG_LEVEL,
    Creatures,
    Day,
)
from journal.systems.gods_and_monsters.levels import Levels


class Conflict(Part):
    def __init__(self, system: System) -> None:
        super().__init__(system)
        self._today: Day | None = None
        self._paid_ids: dict[str, str] = {}  # This gives the file and line at which each encounter's `id` last paid.
        # The rest is about the open adventure, and is cleared when it ends.
        self.under_way = False  # This tells whether it has had a mojo, engage or defeat.
        self._days: list[Day] = []
        self._engaged: set[str] = set()
        self._defeated: set[str] = set()
        # This gives the file and line of the first of like defeats.
        self._first_defeats: dict[tuple[object, ...], str] = {}

    @verb("{engage: orcs, level: 3, count: 4}", "{engage: a tinker, level: 2, random: true}")
    def engage(
        self,
        name: str,
        who: list[Character],
        level: list[Amount],
        count: Count | None = None,
        id: str = "",
        random: bool = False,
    ) -> None:
        """A planned encounter met without a fight: 10 XP for each of its levels, into the day's pool. It pays once
        an adventure, by its `id`, else its name. An `id` that pays again in a later adventure draws a warning."""
        system = self.system
        creatures = self._creatures(name, level, count, 0)
        system.describe(f"Engaged {name}")
        day = self._take_part(who)
        encounter = fold(id or name)
        if random:
            system.nothing(who, "A random encounter earns nothing for being engaged.")
        elif encounter in self._engaged:
            system.nothing(who, "A planned encounter pays once, and this one has paid already.")
        else:
            self._engaged.add(encounter)
            if id:
                self._remember_paid_id(id)
            day.engaged.append(creatures)
            day.sessions.add(system.event.session)
            xp = creatures.xp_for_engaging()
            system.remark(Phrase("{working} = {n}, into the day's pool.", working=xp, n=xp.amount))

    @verb("{defeat: goblins, level: 1, count: 12, survival: 51}", "{defeat: Grug, id: grug, level: 5, survival: 41}")
    def defeat(
        self,
        name: str,
        who: list[Character],
        level: list[Amount],
        survival: list[Amount] | None = None,
        count: Count | None = None,
        id: str = "",
        bystander: bool = False,
    ) -> None:
        """Foes decisively defeated, into the day's pool. `survival` is the whole group's, and is required of all but
        bystanders, who earn nothing. Nor does an `id` that this adventure has already seen defeated."""
        system = self.system
        if survival is None and not bystander:
            system.reject("“defeat” needs “survival”", "Add survival: with the whole group's survival points.")
        foes = self._creatures(name, level, count, sum(survival or ()))
        system.describe(f"Defeated {name}")
        day = self._take_part(who)
        if bystander:
            system.nothing(who, "A bystander is no opponent, so this earns nothing.")
        elif id and fold(id) in self._defeated:
            system.nothing(who, "An opponent counts once an adventure, and this one was defeated already.")
        else:
            self._remember_defeat(foes, id)
            day.defeated.append(foes)
            day.sessions.add(system.event.session)
            levels = counted(foes.levels, "level")
            system.remark(f"{levels} and {figure(foes.survival)} survival, into the day's pool.")

    def note_mojo(self) -> None:
        """Fixes the day's levels before mojo can raise one, and counts any open adventure as under way."""
        self._day()
        if Adventures.of(self.system).current:
            self.under_way = True

    def _creatures(self, name: str, levels: list[int], count: int | None, survival: int) -> Creatures:
        if not levels or (len(levels) > 1 and count not in (None, len(levels))):
            self.system.reject(
                f"level lists {counted(len(levels), 'creature')}, but count is {count or 1}",
                "List one level for each creature, or give one level for them all.",
            )
        if len(levels) == 1:
            by_level = {levels[0]: count or 1}
            all_levels = levels[0] * (count or 1)
        else:
            by_level = dict(sorted(Counter(levels).items()))
            all_levels = sum(levels)
        return Creatures(name, by_level, all_levels, survival, self.system.event.note_in_brackets)

    def _remember_paid_id(self, id: str) -> None:
        """Remembers that an encounter paid, and warns if it did so in an earlier adventure too."""
        event = self.system.event
        earlier = self._paid_ids.get(fold(id))
        if earlier and not event.override:
            self.system.warn(
                f"the encounter “{id}” paid in an earlier adventure, at {earlier}, and pays again here",
                "A planned encounter pays once. Remove this if it is the same one, or else give it a new id.",
                "encounters that pay a second time",
            )
        self._paid_ids[fold(id)] = event.place

    def _remember_defeat(self, foes: Creatures, id: str) -> None:
        """Remembers foes, and warns if they have no id and look just like earlier ones."""
        likeness = (fold(foes.name), *foes.by_level.items(), foes.survival)
        if id:
            self._defeated.add(fold(id))
        if likeness not in self._first_defeats:
            self._first_defeats[likeness] = self.system.event.place
        elif not id:
            self.system.warn(
                f"this is just like the defeat at {self._first_defeats[likeness]}, and both count",
                "Remove it if it was pasted twice. If these are other foes, give them an id.",
                "defeats that repeat an earlier one",
            )

    def _day(self) -> Day:
        """Returns the current game day, and notes everyone's level if this is its first use."""
        if not self._today:
            levels = {member: Levels.of(self.system).level_of(member) for member in self.system.members}
            self._today = Day(Adventures.of(self.system).day_label, levels)
        return self._today

    def _take_part(self, who: list[Character]) -> Day:
        """Gives them a share in the current day, which it returns."""
        self.system.open_adventure()
        self.under_way = True
        day = self._day()
        day.present.update(who)
        if not day.first:
            day.first = self.system.event
            self._days.append(day)
        return day

    def on_rest(self) -> None:
        if self._today:
            self._today.rounding = self.system.rounding
        self._today = None

    def on_adventure_end(self) -> None:
        for day in self._days:
            if day.defeated or day.engaged:
                self._pay(day)
        self.under_way = False
        self._days = []
        self._engaged = set()
        self._defeated = set()
        self._first_defeats = {}

    def _pay(self, day: Day) -> None:
        """Divides a day's pool, by the rule for rounding that was in force when the day ended."""
        system = self.system
        reason = day.reason(system.open_adventure().name)
        in_force = system.rounding
        system.rounding = day.rounding or in_force
        system.gain(
            list(day.party()),
            day.pool(),
            *day.details(),
            divide=True,
            reason=reason,
            origin=day.first,
            earned_in=day.sessions,
        )
        system.rounding = in_force

    def explain(self) -> Iterable[str]:
        xp = self.system.xp_name
        yield (
            f"Each game day has a pool. Defeated foes add 1 {xp} for each point of their survival, "
            f"{XP_PER_LEVEL_OVER} for each level by which their total is above the party's, and "
            f"{XP_PER_STRONG_LEVEL} for each level of any foe above the party's highest. A planned encounter that "
            f"you engage without a fight adds {XP_PER_LEVEL_ENGAGED} for each of its levels, once. Your levels count "
            "as they were when the day began."
        )
        yield "When the adventure ends, each day's pool is divided among those who were there, NPCs included."
