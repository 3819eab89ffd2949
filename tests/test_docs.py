import re
from pathlib import Path

from journal.campaign.settings import SETTING_READERS
from journal.version import VERSION
from scripts.reference import PAGE, reference
from tests.table import journal

CHECKOUT = Path(__file__).parent.parent
DOCS = CHECKOUT / "docs"


def test_the_event_reference_is_current():
    assert PAGE.read_text("utf-8") == reference(), "run: python scripts/reference.py"


def prose_of(page):
    return re.sub(r"(?ms)^(`{3,}).*?^\1", "", page.read_text("utf-8"))


def anchors_of(page):
    """The anchors that GitHub gives a page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def links_on(page):
    """Each link's file, and its anchor if it has one."""
    prose = re.sub(r"(`+)[^\n]*?\1", "", prose_of(page))
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)
    return [((page.parent / (target or page.name)).resolve(), anchor) for target, anchor in links]


def test_every_link_between_pages_leads_somewhere():
    for page in [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *DOCS.rglob("*.md")]:
        for target, anchor in links_on(page):
            assert target.exists(), f"{page.name}: {target}"
            assert not anchor or anchor in anchors_of(target), f"{page.name}: {target.name}#{anchor}"


def test_the_readme_lists_every_page():
    listed = {target for target, _ in links_on(CHECKOUT / "README.md")}
    assert [page.name for page in DOCS.rglob("*.md") if page.resolve() not in listed] == []


def test_the_changelog_starts_with_this_version():
    assert re.findall(r"(?m)^## (.*)", prose_of(CHECKOUT / "CHANGELOG.md"))[0] == VERSION


def test_every_setting_and_option_is_documented():
    assert [key for key in SETTING_READERS if f"`{key}`" not in (DOCS / "settings.md").read_text("utf-8")] == []
    commands = re.findall(r"(?m)^    ([a-z]+) ", journal("--help").out)
    usages = [journal(command, "--help").out.partition("\n\n")[0] for command in commands]
    options = {option for usage in usages for option in re.findall(r"--[a-z-]+", usage)}
    assert {"--system", "--strict", "--branch"} <= options
    assert [option for option in options if option not in (DOCS / "commands.md").read_text("utf-8")] == []


def test_the_readmes_log_gives_the_working_that_it_quotes(play):
    readme = (CHECKOUT / "README.md").read_text("utf-8")
    saga = play(system="gods-and-monsters").put("sessions/1.md", re.search(r"(?s)```markdown\n(.*?)```", readme)[1])
    assert re.search(r'"(41 survival.*)"', readme)[1] in saga.rows("Bo")[0]["working"][0]


def files_shown_in(text, saga):
    for path, content in re.findall(r"(?s)`content/([^`]+)`:\n\n```\w+\n(.*?)\n```\n", text):
        saga.put(path, content)
    return saga


def test_the_manuals_first_campaign_gives_the_totals_that_it_says(campaign):
    text = (DOCS / "writing.md").read_text("utf-8")
    assert files_shown_in(text, campaign()).totals() == {"Ana": 750, "Bo": 450}
    assert "Ana now has 750 XP and Bo has 450" in text


def test_the_first_evening_gives_the_totals_and_the_message_that_it_shows(campaign):
    text = (DOCS / "first-evening.md").read_text("utf-8")
    saga = files_shown_in(text, campaign().put("party/Bo.md", "A cook."))
    assert saga.totals() == {"Ana": 350, "Bo": 200}
    assert "Ana now has 350 XP and Bo has 200" in text

    mistyped = files_shown_in(text.replace("who: Bo,", "who: Bob,"), saga)
    assert re.search(r"(?s)```\ncontent/(sessions/1.md:.*?)```", text)[1] in mistyped.refusal().err
