"""Runs `journal init`, which writes the campaign.yaml that fits a folder of notes."""

from argparse import Namespace

from journal.build import Build
from journal.campaign.sessions.order import label
from journal.cli.console import say, say_aside, shown
from journal.cli.report import report, tally
from journal.cli.summary import command_for
from journal.guessing.entries import Entry, settings_text
from journal.guessing.guess import Guesser, Guesses
from journal.notes.habits.mentions import xp_lines
from journal.notes.habits.unread import UNREAD_LINES
from journal.notes.habits.vocabulary import Vocabulary
from journal.output.new_files import write_new_files
from journal.output.totals_diff import totals_of
from journal.problems import Problem, Stop, has_errors
from journal.source.files import Source, Sources, folder_of, is_note
from journal.source.folder import Folder
from journal.source.kinds import SETTINGS_FILE, is_settings
from journal.text import counted, figure, listed

_OPENING = """\
## This campaign's settings, as `journal init` guessed them. Lines that start with ## give its evidence.
## A line that starts with one # is a guess that is turned off. To turn it on, delete the # and the space after it.

"""
_MOST_NAMED = 6


def run(options: Namespace) -> int:
    folder = Folder(options.dir)
    sources = folder.read()
    if not any(map(is_note, sources.texts)):
        raise Stop(f"there are no notes in {options.dir}", "Run this in your notes' folder, or start with journal new.")
    own_settings = _own_settings(sources)
    guesser = Guesser(sources, folder.root, own_settings)
    # Without the right settings there is no telling what is public, and so what may be quoted.
    if errors := _errors_outside_notes(guesser.as_it_is.build):
        report(errors, sources, folder)
        say_aside(f"Nothing was written: {tally(errors)}.")
        return 1
    guesses = guesser.guess()
    if own_settings:
        _say_what_would_be_added(guesses, shown(folder.place_of(own_settings.path)))
        return 0
    place = folder.place_of(SETTINGS_FILE)
    write_new_files({place: (_OPENING + settings_text(guesses.entries)).encode()})
    say(f"Wrote {shown(place)}.", *_results(guesses), _next_step(guesses, shown(place), folder))
    return 0


def _own_settings(sources: Sources) -> Source | None:
    """Returns the folder's settings file. Settings above other campaigns would override theirs, so that stops."""
    found = sorted(path for path in sources.texts if is_settings(path))
    if at_the_top := [path for path in found if "/" not in path.removeprefix("../")]:
        return sources.texts[at_the_top[0]]
    if found:
        folders = [folder_of(path).removesuffix("/content") for path in found]
        message = f"this folder holds {counted(len(folders), 'campaign')} already: {listed(folders)}"
        raise Stop(message, f'Choose one, as in: journal init "{folders[0]}"')
    return None


def _errors_outside_notes(build: Build) -> list[Problem]:
    errors = [problem for problem in build.problems if problem.severity == "error"]
    in_settings = [problem for problem in errors if "campaign" in problem.path.lower() and not is_note(problem.path)]
    return [*in_settings, *build.campaign.library.tools.problems]


def _say_what_would_be_added(guesses: Guesses, settings: str) -> None:
    if not guesses.entries:
        say(f"{settings} is there already, and there is nothing to add. It gives:")
    else:
        say(f"{settings} is there already, so nothing was changed. You could add:", "", settings_text(guesses.entries))
        say("With that, you would have:")
    say(*_results(guesses))


def _results(guesses: Guesses) -> list[str]:
    """Returns the lines that give the sessions, the party and the totals."""
    build = guesses.trial.build
    campaign = build.campaign
    sessions = "none found"
    if campaign.sessions:
        first, last = campaign.sessions[0], campaign.sessions[-1]
        sessions = f"{len(campaign.sessions):,}, from {first.path} to {last.path}"
        if first.path == last.path:
            sessions = f"{len(campaign.sessions):,}, in {first.path}"
    lines = [f"Sessions: {sessions}", *_runs(build)]
    about_logs = [entry for entry in guesses.entries if entry.doubt and entry.setting in ("public", "sessions")]
    if about_logs and len(campaign.runs) < 2:
        lines.append(f"  {about_logs[0].text} is turned off. {about_logs[0].evidence}")
    lines.append(f"Party: {listed(member.name for member in campaign.members) or 'none found'}")
    return [*lines, *_totals(guesses)]


def _runs(build: Build) -> list[str]:
    """Names the runs, if numbers start again and the settings do not choose."""
    runs = build.campaign.runs
    if len(runs) < 2 or build.campaign.settings.sessions:
        return []
    lines = [f"  {run.name}: {counted(len(run.logs), 'session')}, from {run.logs[0].path}" for run in runs]
    choose = "To choose, turn on one sessions: line in the settings, or move each into a folder of its own."
    return [f"Their numbers start again, so these may be {len(runs)} campaigns:", *lines, choose]


def _totals(guesses: Guesses) -> list[str]:
    build = guesses.trial.build
    if has_errors(build.problems) or not build.ledgers:
        return [f"Totals: none, because of {tally(each for each in build.problems if each.severity == 'error')}"]
    sessions = build.campaign.sessions
    if not any(session.event_keys for session in sessions):
        return ["Totals: no XP is counted yet", *_what_holds_back_xp(guesses)]
    xp = build.ledgers.terms.xp
    totals = [f"{name} {figure(figures.get(xp, 0))}" for name, figures in totals_of(build.ledgers).items()]
    lines = [f"Totals, in {xp}: {', '.join(totals)}"]
    assumed = [entry for entry in guesses.entries if entry.assumption and not entry.doubt]
    lines += [f"  {entry.text}: {entry.assumption}" for entry in assumed]
    unread = [problem for problem in build.problems if problem.kind == UNREAD_LINES]
    if unread:
        lines.append(f"Not counted: {counted(len(unread), 'other line')} with {xp}, which `journal check --all` lists.")
    without_events = guesses.trial.log_texts([session for session in sessions if not session.event_keys])
    if empty := [label(log.note) for log in without_events if xp_lines(log.layout, Vocabulary(xp_name=xp))]:
        more = [f"{len(empty) - _MOST_NAMED} more"] if len(empty) > _MOST_NAMED else []
        lines.append(f"Sessions that mention {xp} but give none: {listed([*empty[:_MOST_NAMED], *more])}.")
    return lines


def _what_holds_back_xp(guesses: Guesses) -> list[str]:
    """Returns a line on the likeliest way of recording XP, if that is turned off."""
    likeliest = _likeliest_xp_turned_off(guesses)
    return [f"  {likeliest.text} is turned off. {likeliest.doubt}"] if likeliest else []


def _likeliest_xp_turned_off(guesses: Guesses) -> Entry | None:
    offered = [entry for entry in guesses.entries if entry.doubt and entry.meaning in ("award", "split")]
    return max(offered, key=lambda entry: len(entry.places), default=None)


def _next_step(guesses: Guesses, settings: str, folder: Folder) -> str:
    if has_errors(guesses.trial.build.problems):
        return f"Next: run `{command_for('check', folder)}`, and fix the errors that it shows."
    serve = f"run `{command_for('serve', folder)}`"
    doubtful = [entry for entry in guesses.entries if entry.doubt]
    if unmarked := next((entry for entry in doubtful if entry.setting == "public"), None):
        turn_on = f"open {settings} and delete the # before {unmarked.text}"
        return f"Next: if players may read those logs, {turn_on}. Then run `{command_for('init', folder)}` again."
    likeliest = _likeliest_xp_turned_off(guesses)
    if likeliest and likeliest.obstacle and not any(entry.counts_xp and not entry.doubt for entry in guesses.entries):
        place = f"{shown(folder.place_of(likeliest.obstacle.path))}:{likeliest.obstacle.line}"
        turn_on = f"open {settings} and delete the # before - {likeliest.text}"
        if label_entry := next((entry for entry in doubtful if entry.setting == "not-secret"), None):
            condition = f"if players may read what follows the label at {place}"
            return f"Next, to get ledgers: {condition}, {turn_on} and before {label_entry.text}. Then {serve}."
        return (
            f"Next, to get ledgers: {turn_on}. Then `{command_for('check', folder)}` shows what to fix, from {place}."
        )
    # The site is whole without `show`, so that is no step to take first.
    if doubts := sum(1 for entry in doubtful if entry.setting != "show"):
        guessed = counted(doubts, "guess that is", "guesses that are")
        return f"Next: open {settings} and decide on the {guessed} turned off. Then {serve}."
    return f"Next: {serve} to see the site."
