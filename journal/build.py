"""The one way through: sources, notes, campaign, book, site. It reads no clock and writes no file."""

from typing import NamedTuple

from journal.campaign.assemble import Campaign, assemble
from journal.campaign.library import read_library
from journal.campaign.links import follow_links
from journal.campaign.settings import read_settings
from journal.ledger.book import Book
from journal.memo import Memo
from journal.notes.source import Sources
from journal.problems import Problem, has_errors
from journal.site.atlas import Atlas
from journal.site.files import Site
from journal.site.gallery import Runner
from journal.site.plan import plan_site
from journal.site.theme import load_theme
from journal.systems.choice import chosen_system
from journal.systems.loading import run_system


class Options(NamedTuple):
    gm: bool = False  # show secrets, marked as such
    url: str | None = None  # in place of the setting
    with_site: bool = True
    run: Runner | None = None  # for slow work on images


class Build(NamedTuple):
    """After an error there is no site, and perhaps no book."""

    sources: Sources
    problems: list[Problem]
    campaign: Campaign
    book: Book | None = None
    site: Site | None = None


def build(sources: Sources, memo: Memo, options: Options) -> Build:
    settings, problems = read_settings(sources)
    settings_are_sound = not has_errors(problems)
    library = read_library(sources, settings, memo, options.gm)
    campaign, found = assemble(sources, settings, library)
    problems += found

    system = chosen_system(settings, sources)
    book = None
    # Without its settings, every event would draw a false error.
    if settings_are_sound or "system" in settings.places:
        outcome = system if isinstance(system, Problem) else memo.call(run_system, system, campaign.chronicle)
        book = None if isinstance(outcome, Problem) else outcome
        problems += [outcome] if isinstance(outcome, Problem) else _blame_secrets(outcome, sources, memo, options)
    if not options.with_site:
        return Build(sources, problems, campaign, book)

    web, found = follow_links(campaign, sources, options.gm)
    theme, in_theme = load_theme(settings, sources.themes, memo)
    problems += found + in_theme
    if not book or not theme or has_errors(problems):
        return Build(sources, problems, campaign, book)
    atlas = Atlas(campaign, web, book, memo, options.run)
    problems += [*atlas.gallery.problems, *atlas.bodies.problems()]
    url = settings.url if options.url is None else options.url
    return Build(sources, problems, campaign, book, plan_site(atlas, theme, url, options.gm))


def _blame_secrets(book: Book, sources: Sources, memo: Memo, options: Options) -> list[Problem]:
    """The book's problems. One that the GM's own view does not have is due to a secret, and says so."""
    if options.gm or not book.shortfalls:
        return book.problems
    with_secrets = build(sources, memo, Options(gm=True, with_site=False)).problems
    still_there = {(problem.path, problem.line) for problem in with_secrets}
    hint = "This counts on something that is still secret, which players cannot spend. Remove that secret mark first."
    return [
        problem._replace(hint=hint) if problem in book.shortfalls and problem[:2] not in still_there else problem
        for problem in book.problems
    ]
