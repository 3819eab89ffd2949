import re
from pathlib import Path

from journal.campaign.settings import _READERS
from journal.cli.main import parser
from scripts.reference import PAGE, reference

CHECKOUT = Path(__file__).parent.parent
DOCS = CHECKOUT / "docs"


def test_the_event_reference_is_current():
    assert PAGE.read_text("utf-8") == reference(), "run: python scripts/reference.py"


def test_every_link_between_pages_leads_somewhere():
    for page in [CHECKOUT / "README.md", *DOCS.rglob("*.md")]:
        prose = re.sub(r"(?ms)^(`{3,}).*?^\1|`[^`\n]*`", "", page.read_text("utf-8"))
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", prose):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_every_setting_and_option_is_documented():
    assert [key for key in _READERS if f"`{key}`" not in (DOCS / "writing.md").read_text("utf-8")] == []
    commands = parser()._subparsers._group_actions[0].choices.values()
    options = {option for command in commands for option in re.findall(r"--[a-z-]+", command.format_usage())}
    assert [option for option in options if option not in (DOCS / "commands.md").read_text("utf-8")] == []


def test_the_readmes_log_gives_the_working_that_it_quotes(play):
    readme = (CHECKOUT / "README.md").read_text("utf-8")
    saga = play(system="gods-and-monsters").put("sessions/1.md", re.search(r"(?s)```markdown\n(.*?)```", readme)[1])
    assert re.search(r'"(41 survival.*)"', readme)[1] in saga.rows("Bo")[0]["working"][0]


def test_the_manuals_first_campaign_gives_the_totals_that_it_says(campaign):
    text = (DOCS / "writing.md").read_text("utf-8")
    saga = campaign()
    for path, content in re.findall(r"(?s)`content/([^`]+)`:\n\n```\w+\n(.*?)\n```\n", text):
        saga.put(path, content)
    assert saga.totals() == {"Ana": 750, "Bo": 450}
    assert "Ana now has 750 XP and Bo has 450" in text
