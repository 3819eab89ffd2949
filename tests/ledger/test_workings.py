"""A row's working gives its amount."""

import math
import pickle
from fractions import Fraction

import pytest

from journal import Phrase, Term, total
from journal.ledger.parts.adventures import pay_pending
from journal.ledger.replay import play
from tests.ledger.random_campaigns import GAMES, random_campaign, started

ARITHMETIC = {
    "same": lambda only: only,
    "negate": lambda only: -only,
    "add": lambda *terms: sum(terms),
    "subtract": lambda left, right: left - right,
    "multiply": lambda left, right: left * right,
    "divide": lambda left, right: left / right,
    "round down": math.trunc,
    "round up": lambda exact: math.ceil(exact) if exact > 0 else math.floor(exact),
}


def evaluate(working):
    """Works the sum out again from its plain numbers, trusting no amount along the way."""
    if working.operation == "number":
        return Fraction(working.amount)
    for operand in working.operands:
        assert str(operand) in str(working)
    result = Fraction(ARITHMETIC[working.operation](*map(evaluate, working.operands)))
    assert result == working.amount, working
    return result


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", GAMES)
def test_every_rows_working_gives_its_amount(campaign, name, seed):
    system, opening, logs = started(random_campaign(campaign, name, seed), name)
    entries = []
    for step in (opening, *(play(system, log) for log in logs)):
        assert [problem for problem in step.outline.problems if problem.severity == "error"] == []
        entries += [step.party_entries, *step.member_entries]
    entries += pay_pending(system)
    pairs = [pair for entered in entries for pair in zip(entered.rows, entered.workings, strict=True)]
    assert len(pairs) > 100
    for row, working in pairs:
        if working is None:
            assert row.amount == 0, row  # Only a row that gives nothing may have plain words.
        else:
            assert evaluate(working) == row.amount, row
            assert str(working) in row.working
        assert all(type(line) is str for line in row.working)


@pytest.mark.parametrize(
    ("working", "words", "amount"),
    [
        (Term(3, "torches") * 50, "3 torches × 50", 150),
        (Term(1200, "{n} for {deed}", deed="a {toast}"), "1,200 for a {toast}", 1200),
        ((Term(2) + 3) * 4, "(2 + 3) × 4", 20),
        (Term(10) - (Term(2) + 3), "10 − (2 + 3)", 5),
        (Term(12) / (Term(2) * 3), "12 ÷ (2 × 3)", 2),
        (total([Term(50), Term(25), Term(5)]).with_result(), "50 + 25 + 5 = 80", 80),
        (Term(90).among(4).rounded_to(22), "90; among 4 = 22 (22.5 rounded down)", 22),
        (Term(-5).times(Fraction(1, 2), "half").rounded_to(-3), "−5; × half = −3 (−2.5 rounded up)", -3),
        (-Term(5, "spent"), "5 spent", -5),
    ],
)
def test_words_and_amount_come_from_one_expression(working, words, amount):
    assert (str(working), working.amount, evaluate(working)) == (words, amount, amount)


def test_a_phrase_keeps_its_template_when_it_is_copied():
    phrase = pickle.loads(pickle.dumps(Phrase("{n} for {deed}", n=1200, deed="a {toast}")))
    assert (phrase, phrase.template) == ("1,200 for a {toast}", "{n} for {deed}")


@pytest.mark.parametrize(
    ("currency", "one"), [("pennies", "penny"), ("rubies", "ruby"), ("gp", "gp"), ("brass", "brass")]
)
def test_one_coin_is_singular(campaign, currency, one):
    saga = campaign(f">>> campaign.yaml\nrules: {{currency: {currency}}}\nparty: [Ana]")
    saga.put("sessions/1.md", "---\nevents: [{loot: 1, who: Ana}]\n---")
    (row,) = saga.rows("Ana", "money")
    assert (row["reason"], row["working"]) == (f"Found 1 {one}", [f"1 {one} in"])
