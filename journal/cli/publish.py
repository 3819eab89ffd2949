"""Runs `journal publish`, which shows what would change on the published site and then sends it."""

from argparse import Namespace
from pathlib import PurePosixPath

from journal.build import Build
from journal.cli.asking import can_ask, confirm, waiting_for
from journal.cli.console import say, say_aside, shown
from journal.cli.newcomers import newcomer_notice
from journal.cli.report import report, tally
from journal.cli.summary import withheld
from journal.problems import ProblemFound, Stop
from journal.project import Project
from journal.publish.branch import CNAME, NO_JEKYLL, Branch, Changes
from journal.publish.destination import Destination, exposed, secrets_at_risk
from journal.publish.domain import domain_in, own_cname
from journal.publish.failures import in_plain_words
from journal.publish.git import scratch_repository
from journal.publish.listing import list_changes
from journal.publish.marks import require_notes_setting
from journal.publish.past_totals import compare_with_published
from journal.publish.repository import work_trees
from journal.publish.site_commit import commit_site
from journal.publish.target import Target
from journal.publish.workflow import WORKFLOW_FILE, package_address, workflow, write_workflow
from journal.site.files import Site
from journal.source.kinds import KEY_FILE
from journal.text import counted


def run(options: Namespace) -> int:
    if options.install_from and not options.workflow:
        raise Stop("--install-from is only for a workflow", "Add --workflow, or leave it out.")
    if options.replace and options.workflow:
        raise Stop("--replace is not for a workflow", "Leave out one of the two.")
    project = Project(options.dir, read_only=options.dry_run or options.workflow)
    build = project.build()
    problems = build.problems
    report(problems, build.sources, project.folder)
    require_notes_setting(build.campaign)
    if build.site is not None:
        if options.workflow:
            _write_workflow(project, build, options)
            return 0
        try:
            return _publish(project, build, options)
        except ProblemFound as found:
            problems = [*problems, found.problem]
            report([found.problem], build.sources, project.folder)
    say_aside(f"Nothing was {'written' if options.workflow else 'published'}: {tally(problems)}.")
    return 1


def _publish(project: Project, build: Build, options: Namespace) -> int:
    """Shows what would change, asks, and sends it. Returns the exit status."""
    destination = Destination(build, project.folder, options.to, options.private)
    target = destination.target
    with in_plain_words(target), scratch_repository() as git:
        with waiting_for(f"{target} to say what is published now"):
            branch = destination.open(git, options.branch, options.replace)
        cname = own_cname(project.folder) or branch.cname()
        domain = domain_in(cname)
        url = build.campaign.settings.url or (f"https://{domain}/" if domain else target.pages_url)
        site, changes = _commit_site(project, branch, url, cname)
        if changes.total or branch.has_foreign_commits:
            say(*list_changes(changes, site, build, options.dry_run))
            _show_past_totals(project, build, site, branch)
            if not _send(branch, target, changes, build, options):
                return 1
        else:
            say(f"Nothing has changed, so nothing was pushed: {branch} is up to date.")
    if domain and f"//{domain}/" not in url.lower():
        say(f"The site's domain is {domain}, but url in campaign.yaml says otherwise. Take url out, or fix it.")
    if branch.is_new and not options.dry_run:
        _explain_pages_setting(branch, target)
    if url:
        say(f"Your players' address: {url}")
    else:
        say("The site's address is not known. For a feed and link previews, give it as url in campaign.yaml.")
    return 0


def _commit_site(project: Project, branch: Branch, url: str, cname: bytes | None) -> tuple[Site, Changes]:
    """Makes the site for this address, and commits it on this computer. What is listed is thus what is sent."""
    project.url = url
    site = project.build(changed=()).site
    assert site is not None  # The same sources had no error a moment ago.
    files_for_github = {NO_JEKYLL: b""}
    if cname is not None:
        files_for_github[CNAME] = cname
    changes = commit_site(project, site, branch, files_for_github)
    project.save_cache(site)
    return site, changes


def _show_past_totals(project: Project, build: Build, site: Site, branch: Branch) -> None:
    assert build.ledgers is not None  # There is a site.
    comparison = compare_with_published(branch, site, build.campaign, build.ledgers.terms)
    if comparison.moved:
        say("Past totals that move, leaving new sessions aside:", *(f"  {line}" for line in comparison.moved))
    say(*newcomer_notice(build, project.folder, comparison.known_members, comparison.past_sessions))


def _send(branch: Branch, target: Target, changes: Changes, build: Build, options: Namespace) -> bool:
    """Pushes the site, or in a dry run tries the login. Returns False if the GM says no."""
    files = counted(changes.total, "file")
    kept_back = withheld(build.campaign) or "nothing"
    if branch.has_foreign_commits:
        say(f"Publishing erases what someone has committed to {branch}.")
    if options.dry_run:
        say("Trying your login…")
        with waiting_for(f"{target} to accept your login"):
            branch.push(dry_run=True)
        say(f"A dry run, so nothing was pushed. It would change {files} on {branch}, and withhold {kept_back}.")
        return True
    if can_ask() and not options.yes and not confirm(f"Publish this to {target}, where anyone can read it?"):
        say_aside("Nothing was published.")
        return False
    say("Sending the site…")
    with waiting_for(f"{target} to take {files}"):
        branch.push(dry_run=False)
    say(f"Published to {branch} ({files} changed), and withheld {kept_back}. Pages may take a few minutes to show it.")
    return True


def _explain_pages_setting(branch: Branch, target: Target) -> None:
    page = f"{target.web_page}/settings/pages" if target.on_github else "the repository's Settings, then Pages"
    say(
        f"To switch GitHub Pages on, this once, open {page}",
        f"  and under Source choose “Deploy from a branch”, then {branch.name} and / (root), and Save.",
    )


def _write_workflow(project: Project, build: Build, options: Namespace) -> None:
    folder = project.folder
    if secrets := secrets_at_risk(build, folder, options.private):
        raise exposed(secrets, "a workflow needs all its notes in the repository that serves the site")
    top = next((tree for tree in work_trees(folder) if folder.root.is_relative_to(tree)), folder.root)
    campaign = folder.root.relative_to(top).as_posix()
    inside = "" if folder.content == folder.root else "content"
    key_file = PurePosixPath(campaign, inside, KEY_FILE).as_posix()
    text = workflow(package_address(options.install_from), campaign, key_file, bool(build.campaign.settings.url))
    file = top / WORKFLOW_FILE
    if options.dry_run:
        say(text, f"A dry run, so this was not written to {shown(file)}")
        return
    say(
        f"Wrote {shown(file)}" if write_workflow(file, text) else f"{shown(file)} is up to date.",
        "On GitHub, open the repository's Settings, then Pages, and under Source choose “GitHub Actions”.",
        "Then commit that file with your notes, and push. Each push to the default branch publishes the site.",
    )
    if build.sources.keys:
        say(f"For private pages, paste all of {KEY_FILE} into a repository secret named PLAYERS_KEY, under Settings.")
