"""Writes a GitHub Actions workflow that builds the site from the sources after each push."""

import json
import re
from importlib.metadata import distributions
from pathlib import Path
from string import Template

from journal.output.new_files import write_new_files
from journal.problems import Stop
from journal.publish.target import Target
from journal.text import without_logins

WORKFLOW_FILE = ".github/workflows/pages.yml"
_WORKFLOW = Template("""\
# Builds the players' site after each push to the default branch, and puts it on GitHub Pages.
# In the repository's Settings, under Pages, set Source to GitHub Actions.
name: Pages

on:
  push:
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    concurrency: pages
    environment:
      name: github-pages
      url: $${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install Campaign Journal
        env:
          PACKAGE: $package
        run: python -m pip install "$$PACKAGE"
      - id: pages
        uses: actions/configure-pages@v6
      - name: Fetch the players' keys, if the repository has a secret named PLAYERS_KEY
        env:
          KEYS: $${{ secrets.PLAYERS_KEY }}
          KEY_FILE: $key_file
        run: if [ -n "$$KEYS" ]; then printf '%s\\n' "$$KEYS" > "$$KEY_FILE"; fi
      - name: Build the players' site
        env:
          CAMPAIGN: $campaign
          SITE_URL: $${{ steps.pages.outputs.base_url }}/
        run: journal build "$$CAMPAIGN" --for-publishing --out "$$RUNNER_TEMP/site"$url_option
      - uses: actions/upload-pages-artifact@v5
        with:
          path: $${{ runner.temp }}/site
      - id: deploy
        uses: actions/deploy-pages@v5
""")


def workflow(package: str, campaign: str, key_file: str, has_url: bool) -> str:
    """Returns the workflow's text. `package` is what pip installs, and the two paths are within the repository."""
    if "${{" in campaign:
        raise Stop(f"GitHub would take the folder's name, {campaign}, for a formula", "Rename it without ${{.")
    return _WORKFLOW.substitute(
        package=json.dumps(package, ensure_ascii=False),
        campaign=json.dumps(campaign if campaign == "." else f"./{campaign}", ensure_ascii=False),
        key_file=json.dumps(f"./{key_file}", ensure_ascii=False),
        url_option="" if has_url else ' --url "$SITE_URL"',
    )


def package_address(given: str | None) -> str:
    """Returns the git address for pip to install. It is never the bare name, which on PyPI could be anyone's."""
    address = without_logins(given or _installed_from()).removeprefix("git+")
    target = Target.at(address, Path())
    if target.host and not address.startswith(("https://", "http://", "-")):  # A workflow has no ssh key.
        address = target.web_page
    if not re.fullmatch(r"https?://[\w.:-]+/[\w.~%/@#=&+-]+", address):
        message = "the workflow must install Campaign Journal from a git address on the web"
        cause = "That is not one." if given else "This copy was not installed from one."
        raise Stop(message, f"{cause} Give its repository's address: --install-from https://github.com/OWNER/NAME.git")
    return f"git+{address}"


def _installed_from() -> str:
    """Returns the address and commit of this copy, so that the workflow's numbers are those that the GM sees."""
    installed = next(iter(distributions(name="campaign-journal")), None)
    if installed is None:
        return ""
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    checkout = origin.get("vcs_info", {})
    if checkout.get("vcs") != "git":
        return ""
    inside = f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""
    return f"{origin['url']}@{checkout['commit_id']}{inside}"


def write_workflow(file: Path, text: str) -> bool:
    """Writes the file, and returns False if it is there already."""
    if file.exists():
        if file.read_text("utf-8", errors="replace") == text:
            return False
        raise Stop(f"{file} is there already, and differs", "It was left alone. To get a new one, delete it first.")
    write_new_files({file: text.encode()})
    return True
