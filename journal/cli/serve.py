"""Runs `journal serve`, which previews the site in a browser and follows each save."""

from argparse import Namespace
from contextlib import suppress
from importlib import import_module

from journal.build import Build
from journal.cache.garbage import collect_in_a_pause
from journal.cli.console import complain, say, say_aside
from journal.cli.report import report, report_lines, tally
from journal.cli.summary import opt_in_notice, what_was_found
from journal.output.totals_diff import Totals, totals_of, what_moved
from journal.problems import Problem, Stop, has_errors
from journal.project import Project
from journal.serve.earlier_notes import broken_notes, despite_errors, with_earlier_notes, without_new_secrets
from journal.serve.for_players import for_players
from journal.serve.gm_preview import GmPreview
from journal.serve.preview import Preview
from journal.serve.rebuild_loop import new_problems, rebuild_loop, wait_to_show
from journal.serve.server import Server, open_server
from journal.serve.watch import Watcher
from journal.source.files import Source

# Reports and caches wait these seconds, so that the page comes first and no half-written note is stored.
_BEFORE_REPORTING = 0.1
_BEFORE_STORING = 2.0
_PATIENCE = 1.0


def run(options: Namespace) -> int:
    serving = _Serving(Project(options.dir, audience=options.audience))
    with suppress(KeyboardInterrupt), open_server(options.port, serving.preview) as server:
        serving.run(server, options.poll)
    return 0


class _Serving:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.preview = self._open_preview()
        self._latest: Build
        self._told: list[Problem] = []
        self._totals: Totals | None = None
        self._opted_in = False
        self._shows_the_rest = False

    def _open_preview(self) -> Preview:
        if not self.project.audience.sees_secrets:
            return Preview(self.project, self._explain_template_problem)
        players = Project(self.project.folder.root, read_only=True)
        return GmPreview(self.project, players, self._explain_template_problem)

    def run(self, server: Server, poll: bool) -> None:
        first = self.project.build()  # This can use every core only before any thread starts.
        self._show(first)
        say(*what_was_found(first, self.project.folder))
        self._report()
        self.project.save_cache(first.site)
        for needed_by_a_save in ("journal.campaign.reader", "journal.ledger.replay"):
            import_module(needed_by_a_save)
        with Watcher(self.project.folder, poll, _PATIENCE) as watcher:
            server.start(watcher.caught_up)
            try:
                whose = "The GM's view, with secrets," if self.project.audience.sees_secrets else "The players' view"
                say(f"{whose} is at {server.url} and follows your saves. Ctrl-C stops it.")
                self._follow(server, watcher, first)
            finally:
                server.shutdown()

    def _follow(self, server: Server, watcher: Watcher, first: Build) -> None:
        needs_report = needs_storing = False
        for result in rebuild_loop(self.project, watcher, first, self._wait):
            if isinstance(result, Stop):
                self.preview.show_problems([result.message, result.hint])
                server.tell_tabs()
                complain(result)
                continue
            if result:
                self._show(result)
                server.tell_tabs()
                needs_report = needs_storing = True
            if needs_report and not watcher.changes_within(_BEFORE_REPORTING):
                self._report(after_a_save=True)
                collect_in_a_pause()
                needs_report = False
            if needs_storing and not watcher.changes_within(_BEFORE_STORING):
                self.project.save_cache(self._latest.site)
                needs_storing = False

    def _wait(self, build: Build) -> float:
        return wait_to_show(self.preview.good, self._with_templates_checked(build))

    def _with_templates_checked(self, build: Build) -> Build:
        """Returns the build, but without its site if a template that has changed fails."""
        if build.site and self.preview.has_new_theme(build) and (found := build.site.template_problems()):
            return build._replace(problems=build.problems + found, site=None)
        return build

    def _show(self, build: Build) -> None:
        """Shows a build. A note that has just become unreadable keeps its last good page, under its errors."""
        self._latest = build = self._with_templates_checked(build)
        shown = self.preview.good
        errors = [problem for problem in build.problems if problem.severity == "error"]
        earlier: dict[str, Source | None] = {}
        for path, its_errors in broken_notes(build, self.project.audience).items():
            if shown and path in shown.campaign.library.notes:
                earlier[path] = shown.sources.texts[path]
                errors += its_errors
            elif self.project.audience.sees_secrets:
                errors += its_errors
        errors = list(dict.fromkeys(errors))
        rest = self._despite_mistakes_in_secrets(build, earlier) if build.site is None else None
        self._shows_the_rest = rest is not None
        if rest:
            self.preview.show(rest, self._lines_for_the_page(errors))
        elif build.site is None:
            lines = self._lines_for_the_page(errors)
            if isinstance(self.preview, GmPreview):
                self.preview.withhold_new_secrets(build)
            if shown and (with_fewer_notes := without_new_secrets(self.project, shown, build)):
                self.preview.show(with_fewer_notes, lines)
            else:
                self.preview.show_problems(lines)
        elif earlier:
            with_last_good_notes = with_earlier_notes(self.project, build, earlier)
            self.preview.show(with_last_good_notes or build, self._lines_for_the_page(errors))
        else:
            self.preview.show(build, self._lines_for_the_page(errors) if errors else [])

    def _despite_mistakes_in_secrets(self, build: Build, earlier: dict[str, Source | None]) -> Build | None:
        """Returns what can be shown of a failed GM's view, if the players' site has no error."""
        if not isinstance(self.preview, GmPreview) or self.preview.for_players(build.sources).site is None:
            return None
        rest = despite_errors(self.project, build, earlier)
        return rest if rest and self._with_templates_checked(rest).site else None

    def _lines_for_the_page(self, errors: list[Problem]) -> list[str]:
        sources, folder = self._latest.sources, self.project.folder
        if self.project.audience.sees_secrets:
            return report_lines(errors, sources, folder)
        names = [member.name for member in self._latest.campaign.members]
        public_errors = []
        for error in errors:
            file = sources.texts.get(error.path)
            public_errors.append(for_players(error, names, file.data.decode(errors="replace") if file else ""))
        lines = report_lines(public_errors, sources._replace(texts={}, themes={}), folder)
        return [*lines, "", "Your own words are left out here, as players may be looking. The terminal shows them."]

    def _explain_template_problem(self, problem: Problem) -> list[str]:
        if problem not in self._told:
            self._told.append(problem)
            report([problem], self._latest.sources, self.project.folder)
        return self._lines_for_the_page([problem])

    def _report(self, after_a_save: bool = False) -> None:
        """Prints the latest build's new problems and, after a save, which totals moved."""
        build = self._latest
        notice = opt_in_notice(build.campaign)
        if not self._opted_in:
            say(*notice)
        self._opted_in = bool(notice)
        report(new_problems(build.problems, self._told), build.sources, self.project.folder)
        self._told = list(build.problems)
        if not build.ledgers or has_errors(build.problems):
            state = "The last good site stays up" if self.preview.good else "There is no site yet"
            if self._shows_the_rest:
                state = "The rest of your view is up to date"
            say_aside(f"{state}: {tally(build.problems)}.")
            return
        before, self._totals = self._totals, totals_of(build.ledgers)
        if after_a_save:
            updated = f"Updated, with {tally(build.problems)}." if build.problems else "Updated."
            say(*what_moved(before, self._totals), updated)
