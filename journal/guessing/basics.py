"""Guesses the settings that do not touch the ledgers: title, language, marks, home and shown keys."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from journal.campaign.settings import LANGUAGE_CODE
from journal.guessing.entries import Entry, quoted, quoted_list
from journal.guessing.trial import Trial
from journal.guessing.words import all_lists, phrases, words_of
from journal.notes.habits.keys import is_key
from journal.notes.note import UNMARKED
from journal.notes.note_names import file_name
from journal.queries.facts import NEVER_SHOWN
from journal.source.files import folder_of
from journal.text import counted, keyword, title_from

_USUAL_FOLDER_NAMES = ("content", "docs", "src", "vault", "notes", "wiki")
_TOOLS_OWN_TITLES = re.compile(r"\W*(?:quartz(?: [\d.]+)?|my docs|my new hugo site|your awesome title)", re.IGNORECASE)
_TOOLS_OWN_KEYS = re.compile(
    r"dg-.*|css.*|date.*|.*-date|layout|permalink|slug|url|weight|draft|publish(?:ed)?|created|modified|updated|lastmod"
    r"|description|alias|tag|categories|author|toc|comments|hide|banner.*|id|share"
)
_SAMPLED_NOTES = 200
_SAMPLED_LETTERS = 2000
_FEWEST_WORDS = 5
_MOST_SHOWN = 8


def title(trial: Trial, root: Path) -> Entry:
    for tool in trial.campaign.library.tools.tools:
        if tool.title and not _TOOLS_OWN_TITLES.fullmatch(tool.title):
            return Entry("", f"title: {quoted(tool.title)}", f"From {tool.name}'s settings.")
    folder = root
    while folder.name.lower() in _USUAL_FOLDER_NAMES and folder.parent.name:
        folder = folder.parent
    return Entry("", f"title: {quoted(title_from(folder.name))}", "From the folder's name.")


def language(trial: Trial) -> tuple[str, Entry]:
    """Returns the notes' language. A tool's English gives way to the notes' words, since that is its default."""
    (code, count), (_, runner_up) = _common_words(trial).most_common(2)
    is_clear = count >= _FEWEST_WORDS and count >= runner_up * 3 / 2
    for tool in trial.campaign.library.tools.tools:
        is_a_default = tool.language.lower().startswith("en") and is_clear and code != "en"
        if re.fullmatch(LANGUAGE_CODE, tool.language) and not is_a_default:
            return tool.language, Entry("", f"language: {quoted(tool.language)}", f"From {tool.name}'s settings.")
    if not is_clear:
        return "en", Entry("", "language: en", "The notes' words do not show their language. Change it if need be.")
    return code, Entry("", f"language: {code}", f"The notes use this language's most common words {count:,} times.")


def _common_words(trial: Trial) -> Counter[str]:
    notes = [*trial.campaign.sessions, *trial.campaign.wiki][:_SAMPLED_NOTES]
    text = " ".join(trial.text_of(note).markdown.text[:_SAMPLED_LETTERS] for note in notes)
    uses = Counter(re.findall(r"[^\W\d_]+", text.lower()))
    return Counter({code: sum(uses[word] for word in lists["common"]) for code, lists in all_lists().items()})


def marks(trial: Trial) -> Iterator[Entry]:
    """Yields `notes: marked` where marks decide already, so that removing the last mark publishes nothing."""
    library = trial.campaign.library
    if not library.opted_in_by:
        return
    unmarked = [path for path, note in library.withheld.items() if note.reason == UNMARKED]
    evidence = (
        f"Only notes marked for publishing are shown: {len(library.notes):,} are, and {len(unmarked):,} are not. "
        "To show those too, write all for marked."
    )
    yield Entry("", "notes: marked", evidence, library.opted_in_by)
    roles = trial.campaign.roles.before_reading(trial.campaign.settings.sessions)
    if logs := [path for path in unmarked if roles.meant_as_session(path, "")]:
        patterns = sorted({f"{folder_of(path)}/**" if "/" in path else path for path in logs})
        evidence = f"{counted(len(logs), 'log')} without a mark, such as {logs[0]}."
        yield Entry("", f"public: {quoted_list(patterns)}", evidence, doubt="Turn this on if players may read them.")


def home(trial: Trial, code: str) -> Iterator[Entry]:
    campaign = trial.campaign
    if campaign.home:
        return
    for note in campaign.wiki:
        if "/" not in note.path and phrases(code, "home").cover(words_of(file_name(note.path))):
            yield Entry("", f"home: {quoted(note.path)}", "This note is named like a home page.")
            return


def shown_keys(trial: Trial) -> Iterator[Entry]:
    """Yields, as a comment, the keys that many public notes have. Their values are not public, so none is quoted."""
    uses: Counter[str] = Counter()
    for note in (*trial.campaign.member_notes, *trial.campaign.wiki):
        uses.update({keyword(key.text) for key, _ in trial.text_of(note).fields.pairs})
    own = [key for key in uses if not (is_key(key) or key in NEVER_SHOWN or _TOOLS_OWN_KEYS.fullmatch(key))]
    common = sorted((key for key in own if uses[key] > 2), key=lambda key: (-uses[key], key))[:_MOST_SHOWN]
    if common:
        evidence = f"Keys of your own: {common[0]} is in {counted(uses[common[0]], 'note')}."
        doubt = "Players would see their values, in fact boxes and queries, so keep only those that hold no secret."
        yield Entry("", f"show: {quoted_list(common)}", evidence, doubt=doubt)
