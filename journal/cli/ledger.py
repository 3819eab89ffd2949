"""Runs `journal ledger`, which prints the ledgers as a table, JSON or CSV."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import NamedTuple

from journal.campaign.assemble import Campaign
from journal.campaign.packed_ledger import PackedCharacter, ReplayResult
from journal.campaign.sessions.order import label
from journal.cli.console import is_output_a_new_file, say
from journal.cli.report import report
from journal.ledger.accounts import Row
from journal.ledger.export import as_csv, as_json, working_of
from journal.ledger.results import CharacterLedger, Terms
from journal.problems import Stop, has_errors
from journal.project import Project
from journal.systems import built_in_name
from journal.text import figure, fold, suggest


def run(options: Namespace) -> int:
    project = Project(options.dir, audience=options.audience, read_only=True)
    build = project.build(with_site=False)
    campaign, ledgers = build.campaign, build.ledgers
    report(build.problems, build.sources, project.folder)
    if not ledgers or has_errors(build.problems):
        return 1
    chosen = _chosen(campaign, ledgers, options.who) if options.who else ledgers.characters
    characters = [character.open() for character in chosen]
    labels = [label(session) for session in campaign.sessions]
    if options.format == "json":
        system = campaign.settings.system
        print(json.dumps(as_json(built_in_name(system) or system, characters, labels)))
    elif options.format == "csv":
        text = as_csv(((character.summary.name, character.rows) for character in characters), labels)
        # Excel needs a byte order mark to read a file as UTF-8, but a script that reads a pipe would trip on one.
        encoding = "utf-8-sig" if is_output_a_new_file() else "utf-8"
        sys.stdout.buffer.write(text.encode(encoding, errors="replace"))
    elif characters:
        tables = ["\n".join(_table(character, ledgers.terms, labels)) for character in characters]
        say("\n\n".join(tables))
    else:
        say("Nobody has a ledger yet. Name the characters in campaign.yaml, as party: [Ana, Bo]")
    return 0


def _chosen(campaign: Campaign, ledgers: ReplayResult, who: str) -> list[PackedCharacter]:
    """Returns the character of that name or, failing that, those who have it as another name."""
    pairs = list(zip(campaign.members, ledgers.characters, strict=True))
    found = [character for member, character in pairs if fold(member.name) == fold(who)]
    if not found:
        found = [character for member, character in pairs if fold(who) in member.names]
    if not found:
        hint = suggest(who, (member.name for member in campaign.members))
        raise Stop(f"nobody in the party is called “{who}”", hint)
    return found


class _Line(NamedTuple):
    session: str
    account: str
    amount: str
    balance: str
    reason: str
    working: list[str]


def _table(character: CharacterLedger, terms: Terms, labels: list[str]) -> Iterator[str]:
    """Yields the lines of one character's table: the sheet, and then each row with its working."""
    facts = [
        f"{terms.xp if key == 'xp' else key} {json.dumps(value)}" for key, value in character.summary.sheet.items()
    ]
    yield f"{character.summary.name}: {', '.join(facts)}"
    lines = [_line("start" if row.session is None else labels[row.session], row, terms) for row in character.rows]
    lines += [_line("pending", row, terms) for row in character.details.pending]
    if lines:
        yield from _in_columns([_Line("Session", "Account", "Amount", "Balance", "Reason", []), *lines])


def _line(session: str, row: Row, terms: Terms) -> _Line:
    amount = f"+{figure(row.amount)}" if row.amount > 0 else figure(row.amount)
    account = terms.accounts.get(row.account, terms.xp)
    # A coin that was renamed has all its names in its heading, since the old rows were in the old coin.
    if "→" in terms.headings.get(row.account, ""):
        account = terms.headings[row.account]
    return _Line(session, account, amount, figure(row.balance), row.reason, working_of(row))


def _in_columns(lines: list[_Line]) -> Iterator[str]:
    session_width = max(len(line.session) for line in lines)
    account_width = max(len(line.account) for line in lines)
    amount_width = max(len(line.amount) for line in lines)
    balance_width = max(len(line.balance) for line in lines)
    for line in lines:
        start = (
            f"  {line.session:<{session_width}}  {line.account:<{account_width}}"
            f"  {line.amount:>{amount_width}}  {line.balance:>{balance_width}}  "
        )
        yield start + line.reason
        for step in line.working:
            yield f"{' ' * len(start)}  {step}"
