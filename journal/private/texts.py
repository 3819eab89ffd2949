"""Finds the text in a file that is for some players, and cuts the GM's own secrets out of it."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from journal.campaign.reader import read_file
from journal.ledger.roster import Roster
from journal.notes.note import Note, Withheld
from journal.notes.parts import read_parts
from journal.notes.read_options import ReadOptions
from journal.notes.secrets.cut_reports import report_cuts
from journal.notes.secrets.cuts import COMMENT, INLINE_CLOSE, INLINE_OPEN, Cut, CutStory
from journal.notes.secrets.likely import cut_likely_secrets
from journal.notes.secrets.note_signs import names_a_reader, sign_in_story
from journal.notes.secrets.passages import cut_passages
from journal.notes.secrets.signs import is_secret_heading
from journal.private.party import UNKNOWN_READER, Party, roster_of
from journal.problems import Invalid, Position, Problem, warning
from journal.source.files import Source
from journal.source.mapped_text import MappedText, Spans
from journal.text import listed
from journal.yaml.values import Scalar, Value

_MAX_DEPTH = 5
_IF_NO_SECRET = "If your for: means something else, write not-secret: [for] in campaign.yaml."
# This matches a callout to the end of its marker, whose options may hold [[links]]. A `gm` callout is never private.
_MARKER = re.compile(r"(?P<lead>.*?)\[!\s*secret\s*\|(?P<options>(?:\[\[[^\]\n]*\]\]|[^\]\n])*)\][+-]?[ \t]*", re.I)
_NAMES = re.compile(r"(?:^|\|)\s*for[\s:]+(?P<names>(?:\[\[[^\]]*\]\]|[^|])+)", re.IGNORECASE)
# This matches the numbered line that keeps the place of a private callout in the text around it.
_PLACE = re.compile(rf"^(?P<lead>.*)\[!note\] {INLINE_OPEN}(?P<number>\d+){INLINE_CLOSE}.*\n?", re.MULTILINE)


class PrivateText(NamedTuple):
    """Holds a note or a callout that is for some members, without the GM's secrets."""

    readers: frozenset[str]
    line: int
    title: str  # This is Markdown. Only a callout has one.
    body: MappedText  # A line keeps the place of each private callout inside.
    inner: "dict[int, PrivateText]"  # This has those callouts, by their numbers.
    note: Note | None = None  # This is set if it is a whole note.

    def text_for(self, reader: str) -> str:
        """Returns the body, with the callouts inside that are for this reader too."""
        return _PLACE.sub(partial(self._callout_for, reader), self.body.text)

    def _callout_for(self, reader: str, place: re.Match[str]) -> str:
        callout = self.inner.get(int(place["number"]))
        quotes = re.sub(r"[^>\s]", " ", place["lead"])
        if not callout or reader not in callout.readers:
            return quotes.rpartition(">")[0] + "\n"
        rows = callout.text_for(reader).split("\n")
        return f"{place['lead']}[!note] {callout.title}\n" + "".join(f"{quotes}{row}\n" for row in rows)


def find_private_texts(file: Source, options: ReadOptions, party: Party) -> tuple[list[PrivateText], list[Problem]]:
    """Returns the private note that a file is, or else its private callouts, and warnings for what is withheld."""
    finder = _Finder(file.path, options, roster_of(party))
    texts = finder.in_file(file)
    # The line that a report would show is a secret.
    return texts, [problem._replace(shows_line=False) for problem in finder.problems]


class _Finder:
    def __init__(self, path: str, options: ReadOptions, roster: Roster) -> None:
        self.problems: list[Problem] = []
        self._path = path
        self._options = options._replace(split=False)
        self._roster = roster
        self._is_secret = partial(is_secret_heading, own=options.own_words)

    def in_file(self, file: Source) -> list[PrivateText]:
        own = self._options.own_words
        parts = read_parts(file, self._options.uses_hugo)
        named = [value for key, value in parts.fields.pairs if names_a_reader(key.text, value, own)]
        if not named:
            story = self._cut(parts.story)
            if not story:
                return []
            _, callouts = self._with_places(story, depth=0)
            return list(callouts.values())
        readers = frozenset.intersection(*(self._readers(names, _IF_NO_SECRET) for names in named))
        # This reads the note as if it had no `for`, which gives its title, or another reason to withhold it.
        without_for = own._replace(not_secret=(*own.not_secret, "for"))
        as_if_public = read_file(file, self._options._replace(own_words=without_for))
        if isinstance(as_if_public, Withheld):
            self._warn_of_sign(as_if_public.sign_line)
            return []
        text = self._private_text(readers, parts.story, depth=0)
        return [text._replace(note=as_if_public[0].note)] if text else []

    def _readers(self, names: Value, further_hint: str = "") -> frozenset[str]:
        """Returns the members who are named. If any name is unknown, the text is for nobody."""
        try:
            return frozenset(member.name for member in self._roster.at_the_table(names))
        except Invalid as failure:
            party = listed(f"“{member.name}”" for member in self._roster.members) or "still empty"
            hint = f"Name members of the party, which is {party}. {further_hint}".strip()
            for problem in failure.problems(self._path):
                message = f"{problem.message}, so no player gets this text"
                self.problems.append(warning(self._path, problem, message, hint, UNKNOWN_READER))
            return frozenset()

    def _warn_of_sign(self, line: int) -> None:
        if line:
            message = "this suggests a secret of the GM's, so the player whom the text is for does not get it"
            hint = "Remove it, or list its wording under not-secret: in campaign.yaml."
            self.problems.append(warning(self._path, Position(line), message, hint))

    def _cut(self, text: MappedText) -> CutStory | None:
        """Cuts a text as a public one is cut. Returns None if all of it has to be withheld."""
        try:
            story = cut_passages(text, self._is_secret)
            if sign := sign_in_story(story.public, self._options.own_words):
                self._warn_of_sign(sign.line)
                return None
            return cut_likely_secrets(story, self._options.own_words)
        except Invalid as failure:
            for problem in failure.problems(self._path):
                message = f"{problem.message}; no player gets this text"
                self.problems.append(problem.as_warning()._replace(message=message, fix=None))
            return None

    def _private_text(self, readers: frozenset[str], text: MappedText, depth: int) -> PrivateText | None:
        story = self._cut(text) if readers and depth <= _MAX_DEPTH else None
        if not story:
            return None
        no_front_matter = CutStory.of(MappedText.of(""))
        self.problems += report_cuts(self._path, no_front_matter, story, self._is_secret, lambda _: []).warnings
        body, inner = self._with_places(story, depth)
        return PrivateText(readers, text.line(0), "", body, inner)

    def _with_places(self, story: CutStory, depth: int) -> tuple[MappedText, dict[int, PrivateText]]:
        """Returns what is public of a story, with a line for each private callout that stands in no other secret."""
        callouts = list(_callouts(story))
        if not callouts:
            return story.public, {}
        # A secret may end with a callout, and its cut then stops short of it. So the story is cut again with an
        # ordinary callout in each one's place, and only those that are left stand in public text.
        places = [
            cut._replace(replacement=f"{marker['lead']}[!note] {INLINE_OPEN}{number}{INLINE_CLOSE}\n{cut.replacement}")
            for number, (cut, marker, _) in enumerate(callouts)
        ]
        comments = [cut for cut in story.cuts if cut.kind == COMMENT]
        if not (widest := self._cut(CutStory.of(story.source, [*comments, *places]).public)):
            return MappedText.of(""), {}
        in_public = {int(place["number"]) for place in _PLACE.finditer(widest.public.text)}
        found = {}
        for number, (_, marker, text) in enumerate(callouts):
            if number in in_public and (private := self._callout(marker, text, depth)):
                found[number] = private
        # Where two cuts have the same span, only the first one's replacement is used.
        return CutStory.of(story.source, [*places, *story.cuts]).public, found

    def _callout(self, marker: re.Match[str], text: MappedText, depth: int) -> PrivateText | None:
        named = _NAMES.search(marker["options"])
        if not named:
            return None
        column = marker.start("options") + named.start("names") + 1
        readers = self._readers(Scalar(named["names"].strip(), text.line(0), column))
        # The title is cut along with the body, since it may hold a secret of the GM's too.
        found = self._private_text(readers, _unquoted(text, marker), depth + 1)
        if not found:
            return None
        title, _, _ = text.text[marker.end() :].partition("\n")
        if not title.strip() or not found.body.text.startswith(f"{title}\n"):
            return found
        return found._replace(title=title.strip(), body=found.body.edited([(0, len(title) + 1, "")]))


def _callouts(story: CutStory) -> Iterator[tuple[Cut, re.Match[str], MappedText]]:
    """Yields each private callout's cut, its marker, and its text without what other cuts take from it."""
    source = story.source
    hidden = Spans((cut.start, cut.end) for cut in story.cuts if not cut.for_names)
    row = done = 0
    for cut in story.cuts:
        if not cut.for_names or cut.doubt:
            continue
        row += source.text.count("\n", done, cut.start)
        done = cut.start
        typed = source.text[cut.start : cut.end]
        kept = Spans((start - cut.start, end - cut.start) for start, end in hidden.gaps(cut.start, cut.end))
        whole = MappedText(typed, source.lines[row : row + typed.count("\n") + 1])
        text = whole.edited((start, end, "") for start, end in kept.gaps(0, len(typed)))
        if marker := _MARKER.match(text.text):
            yield cut, marker, text


def _unquoted(callout: MappedText, marker: re.Match[str]) -> MappedText:
    """Returns a callout's title and body, without its marker and the `>` that starts each line."""
    quotes = re.compile(rf"(?<=\n)(?:[ \t\xa0]*> ?){{1,{max(marker['lead'].count('>'), 1)}}}")
    edits = [(found.start(), found.end(), "") for found in quotes.finditer(callout.text, marker.end())]
    return callout.edited([(0, marker.end(), ""), *edits])
