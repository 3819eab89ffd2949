"""Builds a campaign, from its files to the plan of its site. It reads no clock and writes no file."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from journal.audience import Audience
from journal.cache.memo import Memo, Packed, Runner
from journal.campaign.assemble import Campaign, assemble
from journal.campaign.checks.after_replay import uncounted_after_replay
from journal.campaign.checks.before_replay import check_notes
from journal.campaign.checks.files import check_files
from journal.campaign.library import read_library
from journal.campaign.links.dead import dead_link_warnings
from journal.campaign.links.graph import destinations_in, follow_links
from journal.campaign.packed_ledger import ReplayResult, input_before_any_note, replay_input
from journal.campaign.partial_replay import replay_what_works
from journal.campaign.query_report import QueryReport, query_problems
from journal.campaign.settings import Settings, read_settings
from journal.campaign.stories import Stories
from journal.campaign.system_choice import chosen_system
from journal.notes.habits.habits import NO_HABITS, Habits
from journal.notes.habits.unread import nothing_is_read
from journal.notes.log import Log
from journal.notes.note import Record
from journal.private.pages import PrivatePages, find_private_files
from journal.problems import Problem, has_errors
from journal.site.files import Site
from journal.site.layout import SiteLayout
from journal.site.media.gallery import images_among
from journal.site.plan import plan_site
from journal.site.site_index import SiteIndex
from journal.site.theme import Theme, find_theme
from journal.source.files import Sources
from journal.stages import Stages


class Options(NamedTuple):
    audience: Audience = Audience.PLAYERS
    url: str | None = None  # This stands in for the setting.
    with_site: bool = True
    run_on_images: Runner | None = None
    despite_errors: bool = False  # The GM's preview shows what it can of a campaign whose secrets have mistakes.
    with_templates: bool = True  # Without them the site is planned and checked, but no page of it can be made.


class Build(NamedTuple):
    """Holds all that a build found and made. After an error there is no site, and there may be no ledgers."""

    sources: Sources
    problems: list[Problem]
    campaign: Campaign
    records: dict[str, Packed[Record]]  # Each session and member has its events and keys here, by the note's id.
    stories: Stories  # This is empty unless there is a site.
    is_incomplete: bool  # A note has an error, so the replay may lack events.
    ledgers: ReplayResult | None = None
    site: Site | None = None
    queries: QueryReport = QueryReport()  # Queries are run only for a site.
    private: PrivatePages | None = None  # Only the players' site has pages for single players.


def build(sources: Sources, memo: Memo, options: Options) -> Build:
    """Builds for one audience, with what the memo remembers."""
    return run_stages(sources, Stages(memo, options.run_on_images), options)


def run_stages(sources: Sources, stages: Stages, options: Options) -> Build:
    """Runs every stage in turn. Afterwards `stages` can still give each note's text."""
    settings, problems = read_settings(sources)
    # With the wrong system, each event would draw a false error.
    knows_the_system = "system" in settings.places or not has_errors(problems)
    habits, in_habits = _habits(settings, sources, stages) if knows_the_system else (NO_HABITS, [])
    problems += in_habits

    # Other cores compile the theme while this one reads the notes.
    wait_for_theme = _start_theme(settings, sources, stages, options) if options.with_site else None

    # Secrets are cut, and each note is given its role.
    library = read_library(sources, settings, habits, stages, options.audience)
    campaign = assemble(settings, library, stages)

    # Other cores render the stories while this one replays the events.
    rendering = stages.start_rendering(list(campaign.library.notes.values()) if options.with_site else [])

    # The sessions and the members are read as such.
    logs = stages.read_logs(campaign.sessions + campaign.unnumbered_logs)
    in_notes = stages.check_members(campaign.member_notes)
    in_notes += stages.reuse(check_notes, campaign, logs) + check_files(sources, campaign)
    records = stages.records(campaign.sessions + campaign.member_notes)
    result = Build(sources, problems + in_notes, campaign, records, {}, has_errors(in_habits + in_notes))

    if knows_the_system:
        result = _with_ledgers(result, logs, stages)
    if not habits.reads_stories and not in_habits:
        result = _with_xp_lines_counted(result, stages)
    if options.despite_errors:
        result = _with_partial_ledgers(result, stages)
    if wait_for_theme:
        stories = dict(rendering)
        theme, in_theme = wait_for_theme()
        result = _with_site(result._replace(problems=result.problems + in_theme), stories, theme, stages, options)
    return result


def _habits(settings: Settings, sources: Sources, stages: Stages) -> tuple[Habits, list[Problem]]:
    """Reads the `read` setting, whose blanks are named after the system's verbs."""
    system = chosen_system(settings, sources)
    if settings.read is None or isinstance(system, Problem):
        return NO_HABITS, []
    return stages.load_habits(system, input_before_any_note(settings), settings.read)


def _with_xp_lines_counted(result: Build, stages: Stages) -> Build:
    """Tells a campaign without events how many lines of its logs mention XP."""
    sessions = result.campaign.sessions
    if not result.ledgers or any(session.event_keys for session in sessions):
        return result
    lines = stages.find_xp_lines(sessions, result.ledgers.terms.xp)
    places = [(session.path, line) for session in sessions for line in lines[session.id]]
    return result._replace(problems=[*result.problems, nothing_is_read(places)]) if places else result


def _with_ledgers(result: Build, logs: dict[str, Log], stages: Stages) -> Build:
    """Replays the events through the campaign's system."""
    campaign = result.campaign
    system = chosen_system(campaign.settings, result.sources)
    if isinstance(system, Problem):
        return result._replace(problems=[*result.problems, system])
    ledgers = stages.replay(system, replay_input(campaign, result.records, result.is_incomplete))
    if isinstance(ledgers, Problem):
        return result._replace(problems=[*result.problems, ledgers])
    problems = [*result.problems, *ledgers.problems, *uncounted_after_replay(campaign, logs, ledgers)]
    return result._replace(problems=problems, ledgers=ledgers)


def _with_partial_ledgers(result: Build, stages: Stages) -> Build:
    """Replays the events again without those that have errors. Those errors stay among the problems."""
    campaign = result.campaign
    system = chosen_system(campaign.settings, result.sources)
    if isinstance(system, Problem):
        return result
    given = replay_input(campaign._replace(unreadable_members=[]), result.records, incomplete=False)
    return result._replace(ledgers=replay_what_works(given, partial(stages.replay, system)))


def _with_site(result: Build, stories: Stories, theme: Theme | None, stages: Stages, options: Options) -> Build:
    """Follows the stories' links, runs their queries and plans a page for each address."""
    campaign, sources = result.campaign, result.sources
    notes = campaign.library.notes
    links = stages.reuse(follow_links, campaign, destinations_in(stories, notes), sources.attachments, options.audience)
    problems = result.problems + dead_link_warnings(links, notes, stories, sources)
    attachments = links.attachments
    if any(story.queries for story in stories.values()):
        from journal.campaign.queries import run_queries  # Most campaigns have none, and start sooner without it.

        stories, in_results, report = run_queries(campaign, stories, links, sources, options.audience, stages)
        attachments = attachments | in_results
        problems += query_problems(report, campaign.settings.show)
        result = result._replace(queries=report)
    private = None
    if not options.audience.sees_secrets:
        private, in_private = find_private_files(campaign, result.ledgers, sources.keys, stages)
        problems += in_private
    if not result.ledgers or not theme or (has_errors(problems) and not options.despite_errors):
        return result._replace(problems=problems)

    links = links._replace(attachments={path: file.in_use() for path, file in attachments.items()})
    measures = stages.measure_images(images_among(links.attachments))
    story_tags = {note_id: story.tags for note_id, story in stories.items()}
    layout = stages.reuse(SiteLayout, campaign, links, story_tags, measures)
    index = SiteIndex(layout, stories, result.ledgers)
    problems += [*layout.gallery.problems, *index.linker.problems()]
    url = campaign.settings.url if options.url is None else options.url
    has_keys = bool(private and private.keys)
    site, rendering = plan_site(index, theme, url, options.audience, has_keys)
    private_pages = PrivatePages(private, index, sources.attachments, rendering) if private else None
    if private_pages and has_keys:
        problems += private_pages.add_encrypted(site, stages)
    return result._replace(problems=problems, stories=stories, site=site, private=private_pages)


def _start_theme(
    settings: Settings, sources: Sources, stages: Stages, options: Options
) -> Callable[[], tuple[Theme | None, list[Problem]]]:
    """Starts compiling the theme that the settings choose, and returns a function that waits for it."""
    files = find_theme(settings, sources.themes)
    if isinstance(files, Problem):
        return lambda: (None, [files])
    return stages.start_compiling(files if options.with_templates else files._replace(code=[]))


def with_shortfalls_explained(players: Build, gm: Build) -> Build:
    """Returns the players' build, in which each shortfall that the GM's build lacks is put down to a secret."""
    if not players.ledgers or gm.is_incomplete:  # An incomplete replay reports no shortfall at all.
        return players
    for_the_gm_too = {problem.path_and_line for problem in gm.problems}
    hint = "This counts on something that is still secret, which players cannot spend. Remove that secret mark first."
    problems = []
    for problem in players.problems:
        is_due_to_a_secret = problem in players.ledgers.shortfalls and problem.path_and_line not in for_the_gm_too
        problems.append(problem._replace(hint=hint) if is_due_to_a_secret else problem)
    return players._replace(problems=problems)
