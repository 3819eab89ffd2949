"""Keeps track of quests and rumours, which together are the campaign's threads."""

from collections.abc import Iterable
from itertools import islice
from typing import Annotated, Literal, NamedTuple

from journal.lazy_regex import LazyRegex
from journal.ledger.accounts import Character
from journal.ledger.base_system import BaseSystem
from journal.ledger.declarations import verb
from journal.ledger.part import Part
from journal.ledger.results import Thread, ThreadStep
from journal.ledger.schema import Amount, Parsed
from journal.ledger.working import Phrase, Term
from journal.text import WIKILINK, fold, one_typo_apart, slug, split_wikilink, unlink, wikilink_heading

_NEWEST_COMPARED = 200  # A new name is compared with this many open threads at most, so that long lists stay quick.
_ARTICLES = frozenset({"the", "a", "an", "der", "die", "das", "el", "la", "le", "les", "los", "las", "il", "o"})
_NUMBERING = LazyRegex(r"\d+|[ivx]+|[a-z]")  # This fits the ends of "Trial 2", "Part IV" and "Vault B".


class ThreadName(NamedTuple):
    shown: str
    target: str  # Its page is looked up by this. A link's label may hide this, so it is never shown.
    key: str  # Events with the same key are about the same thread.


def _thread_name(typed: str) -> ThreadName:
    shown = " ".join(unlink(typed).split())
    if not shown:
        raise ValueError("Write the quest's name after the colon.")
    link = WIKILINK.fullmatch(typed.strip())
    if not link:
        return ThreadName(shown, shown, fold(shown))
    if wikilink_heading(link[2]):
        raise ValueError("A link to a heading needs a label to name the quest, as in [[Note#Heading|The name]].")
    target, _ = split_wikilink(link[2])
    path, mark, heading = target.partition("#")
    note = path.rpartition("/")[2].removesuffix(".md")
    return ThreadName(shown, path.strip(), fold(note + mark + heading))


class _OpenThread(NamedTuple):
    name: ThreadName
    kind: str


class ThreadEvent(NamedTuple):
    """Holds what the history keeps of one `quest` event."""

    name: ThreadName
    kind: str
    step: ThreadStep


class Quests(Part):
    def __init__(self, system: BaseSystem) -> None:
        super().__init__(system)
        self._open: dict[str, _OpenThread] = {}  # These are by key.
        self._keys: dict[str, str] = {}  # This gives the key of each open thread, by the name that players see.
        # These are the keys and names of the threads that were closed with XP, and not opened since.
        self._paid: set[str] = set()

    @verb(
        "{quest: The Drowned Bell, note: the abbot wants it back}",
        "{quest: The mill grinds at night, kind: rumour}",
        "{quest: The Drowned Bell, status: done, xp: 200}",
    )
    def quest(
        self,
        name: Annotated[ThreadName, Parsed(_thread_name, "a name or a link")],
        who: list[Character],
        status: Literal["open", "done", "failed"] = "open",
        kind: Literal["quest", "rumour", "rumor"] | None = None,
        xp: Amount = 0,
        pending: bool = False,
    ) -> None:
        """Opens a thread, advances it or closes it. It is a quest until a `kind` says otherwise. `xp` goes to each,
        and with `pending: true` it is paid when the adventure ends. The note of that name is its page."""
        earlier = self._take_open(name)
        if not earlier:
            self._warn_of_near_name(name)
        thread = earlier or _OpenThread(name, "quest")
        if kind:
            thread = thread._replace(kind="quest" if kind == "quest" else "rumour")
        if status == "open":
            self._open[thread.name.key] = thread
            self._keys[fold(thread.name.shown)] = thread.name.key
        self._check_second_payment(thread.name, closes=status != "open", pays=bool(xp))
        change = "advanced" if earlier and status == "open" else status
        self.system.describe(_title(thread, change))
        if xp:
            self.system.gain(who, Term(xp, "{n} for {quest}", quest=thread.name.shown), pending=pending)
        event = self.system.event
        step = ThreadStep(self._replay_state.session or 0, change, event.note, xp, event.secret)
        self.record(ThreadEvent(thread.name._replace(target=name.target), thread.kind, step))

    def _take_open(self, name: ThreadName) -> _OpenThread | None:
        """Removes the open thread of this name, and returns it."""
        key = name.key if name.key in self._open else self._keys.get(fold(name.shown), "")
        thread = self._open.pop(key, None)
        if thread:
            self._keys.pop(fold(thread.name.shown), None)
        return thread

    def _check_second_payment(self, name: ThreadName, closes: bool, pays: bool) -> None:
        """Warns when a thread that was closed with XP is closed with XP again."""
        names = {name.key, fold(name.shown)}
        if not closes:
            self._paid -= names
        elif pays:
            if names & self._paid and not self.system.event.override:
                self.system.warn(
                    f"“{name.shown}” was already closed with XP, and now pays again",
                    "If that is a mistake, remove one of the two. If not, add override: with your reason.",
                    "threads that pay twice",
                )
            self._paid |= names

    def _warn_of_near_name(self, name: ThreadName) -> None:
        if self.system.event.override:
            return
        words = _words_of(name.shown)
        for other in islice(reversed(self._open.values()), _NEWEST_COMPARED):
            if _are_near(words, _words_of(other.name.shown)):
                self.system.warn(
                    f"“{name.shown}” is taken for another thread than “{other.name.shown}”, which stays open",
                    f"Did you mean “{other.name.shown}”? If they are two threads, add override: with your reason.",
                    "threads with nearly the same name",
                )
                return


def _title(thread: _OpenThread, change: str) -> Phrase:
    name = thread.name.shown
    if thread.kind == "rumour":
        titles = {
            "open": Phrase("New rumour: {name}", name=name),
            "advanced": Phrase("More on a rumour: {name}", name=name),
            "done": Phrase("Rumour settled: {name}", name=name),
            "failed": Phrase("Rumour came to nothing: {name}", name=name),
        }
    else:
        titles = {
            "open": Phrase("New quest: {name}", name=name),
            "advanced": Phrase("Quest advanced: {name}", name=name),
            "done": Phrase("Quest done: {name}", name=name),
            "failed": Phrase("Quest failed: {name}", name=name),
        }
    return titles[change]


def _words_of(name: str) -> list[str]:
    """Returns a name's words without accents, punctuation or a leading article."""
    words = (slug(name) or fold(name)).split("-")
    return words[1:] if words[0] in _ARTICLES and len(words) > 1 else words


def _are_near(words: list[str], others: list[str]) -> bool:
    """Tells whether two names differ only by typos. Names with different numbers are meant to differ."""
    if len(words) != len(others):
        joined, others_joined = "".join(words), "".join(others)
        is_numbered = _NUMBERING.fullmatch(words[-1]) or _NUMBERING.fullmatch(others[-1])
        return joined == others_joined or (not is_numbered and one_typo_apart(joined, others_joined))
    for word, other in zip(words, others, strict=True):
        are_numbers = _NUMBERING.fullmatch(word) and _NUMBERING.fullmatch(other)
        if word != other and (are_numbers or not one_typo_apart(word, other)):
            return False
    return True


def threads_in(history: Iterable[object]) -> list[Thread]:
    """Returns the threads that a replay recorded, with the one that moved last at the front."""
    events_by_key: dict[str, list[ThreadEvent]] = {}
    for fact in history:
        if isinstance(fact, ThreadEvent):
            events = events_by_key.pop(fact.name.key, [])
            events.append(fact)
            events_by_key[fact.name.key] = events
    return [_thread(events) for events in reversed(events_by_key.values())]


def _thread(events: list[ThreadEvent]) -> Thread:
    last = events[-1]
    return Thread(
        name=events[0].name.shown,
        targets=tuple(dict.fromkeys(event.name.target for event in events)),
        kind=last.kind,
        status="open" if last.step.change == "advanced" else last.step.change,
        steps=[event.step for event in events],
    )
