"""Gathers the problems of a campaign's notes, and whatever would leave a total wrong."""

from collections.abc import Iterator

from journal.campaign.assemble import Campaign
from journal.campaign.checks import party
from journal.campaign.checks.likely_secrets import guess_warnings
from journal.campaign.checks.uncounted import (
    events_without_a_number,
    habits_outside_sessions,
    numbered_beside_a_log,
    xp_of_member,
    xp_of_wiki_note,
)
from journal.campaign.checks.withheld import PartyDependence, withheld_problems
from journal.campaign.home import home_problems
from journal.campaign.sessions.order import order_problems
from journal.campaign.sessions.runs import run_problems
from journal.notes.log import Log
from journal.problems import Problem


def check_notes(campaign: Campaign, logs: dict[str, Log]) -> list[Problem]:
    """Returns every problem of the notes that can be found without a replay."""
    library = campaign.library
    return [
        *(problem for note in library.notes.values() for problem in note.problems),
        *(problem for log in logs.values() for problem in log.problems),
        *(problem for run in campaign.runs for problem in order_problems(run.logs)),
        *run_problems(campaign.runs, campaign.settings),
        *home_problems(campaign.settings, campaign.wiki),
        *_uncounted_xp(campaign, logs),
        *_problems_with_the_party(campaign),
        *guess_warnings(library),
    ]


def _uncounted_xp(campaign: Campaign, logs: dict[str, Log]) -> Iterator[Problem]:
    for session in campaign.sessions:
        yield from numbered_beside_a_log(session)
    for note in campaign.unnumbered_logs:
        yield from events_without_a_number(note)
    yield from habits_outside_sessions(campaign.sessions, campaign.wiki)
    for note in campaign.member_notes:
        yield from xp_of_member(note)
    if campaign.members:
        for note in campaign.wiki:
            if note.event_keys and note.id not in logs and note.id not in campaign.set_aside:
                yield from xp_of_wiki_note(note)


def _problems_with_the_party(campaign: Campaign) -> Iterator[Problem]:
    with_events = [session for session in campaign.sessions if session.event_keys]
    dependence = PartyDependence(bool(with_events), any(not session.has_roster for session in with_events))
    yield from withheld_problems(campaign.library, campaign.settings, campaign.roles, dependence)
    yield from party.hidden_starts(campaign.library, campaign.members)
    yield from party.members_out_of_place(campaign.wiki, campaign.roles, dependence.shares_by_default)
    if dependence.shares_by_default:
        yield from party.unlikely_members(campaign.member_notes, campaign.settings)
    for problem in party.renamed_members(campaign.settings, campaign.members):
        yield problem if dependence.has_events else problem.as_warning()
