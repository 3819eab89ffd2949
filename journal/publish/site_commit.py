"""Commits a site, and makes only those of its files that the published branch does not hold already."""

from itertools import chain

from journal.cache.store import Cache
from journal.project import Project
from journal.publish.branch import Branch, Changes
from journal.site.files import Site


def commit_site(project: Project, site: Site, branch: Branch, other_files: dict[str, bytes]) -> Changes:
    """Makes the branch's new commit on this computer, and returns how it differs from what is published."""
    cache = Cache("published", project.folder.root, project.writes_caches)
    # This has what git called the file that each job made last time, by the job's key.
    made_before: dict[str, str] = cache.load(["files"]).get("files", {})
    keys = {address: job.key for address, job in site.items()}
    published = branch.published
    unchanged = {address for address in keys.keys() & published if made_before.get(keys[address]) == published[address]}
    made = project.make_all(site, (address for address in site if address not in unchanged))
    changes = branch.commit(chain(made, other_files.items()), kept=unchanged)
    cache.save({"files": {key: branch.committed[address] for address, key in keys.items()}})
    cache.keep_only(["files"])
    return changes
