"""Each quick test that spares a slow one must give the answer that the slow one would."""

import re

from hypothesis import example, given
from hypothesis import strategies as st

from journal.notes import blocks, foreign
from journal.notes.habits import plain_text
from journal.notes.numbering import session_named
from journal.notes.secrets import labels, lookalikes, signs
from journal.notes.secrets.signs import OwnWords
from journal.notes.session_headings import count_public_sessions, split_sessions
from journal.prose.callouts import callout_plugin
from journal.prose.inline import inline_plugin
from journal.prose.parser import parse
from journal.source.mapped_text import MappedText
from tests.notes.fuzzing import MARKDOWN, text_of

WORDS = [
    *["GM", "G", "M", "notes", "secret", "Secrets", "not", "for", "the", "players", "keeper", "prep", "hidden", "mill"],
    *[" ", " ", " ", ".", "3", "(", ")", "[", "]", ":", " - ", " #a", "<b>", "&amp;", "_", "'s", "^x"],
]
JUDGES = [
    *[signs.is_secret_heading, signs.is_likely_heading, signs.is_likely_title, signs.holds_phrase],
    *[signs.is_label, signs.is_phrase, signs.is_state],
]
FORMS = [
    *["[[a|b]]", '=== "a"', "[TOC]", "[//]: #", ":::", "\\page", "{.a}", ":FaUser:", "collapsed:: true", "#[[", "1*2"],
    *["![a](b)", "<br>", "&amp;", "_", "\\*", " ^a", "<% a %>", "{{a}}", "((12345678-1234-1234-1234-123456789012))"],
]


@given(text_of(WORDS, 8))
@example("G (a) M 3 notes")
def test_a_text_that_is_cleared_quickly_is_no_sign(text):
    # With any of the GM's own words, no text is cleared quickly.
    for judge in JUDGES:
        assert judge(text, OwnWords()) == judge(text, OwnWords(secret=("unused",)))


def assert_changes_no_match(regex, shortcut, text):
    assert shortcut in regex.pattern
    plain = re.compile(regex.pattern.replace(shortcut, ""), regex.flags)
    assert [match.span() for match in regex.finditer(text)] == [match.span() for match in plain.finditer(text)]


@given(text_of(MARKDOWN + FORMS))
@example("\n".join(FORMS + [f"a {form}" for form in MARKDOWN + FORMS if "```" not in form]))
def test_every_form_starts_where_it_is_looked_for(text):
    for module in (foreign, plain_text):
        assert_changes_no_match(module._ANY_FORM, module._WHERE_A_FORM_STARTS, text)


@given(st.integers(36, 44), text_of([" ", "\t", "-", "—", " - ", "\n", "a"], 6))
def test_the_end_of_a_bare_label_is_near(length, ending):
    assert_changes_no_match(labels._BARE, labels._DASH_OR_END_IS_NEAR, "a" * length + ending)


@given(
    st.sampled_from(["secret", "Draft", "dg-publish", "published", "public"]),
    st.sampled_from([":", ": ", " :: ", ':  "', ": '"]),
    st.sampled_from(["true", "YES", "False", "no"]),
)
def test_every_stray_flag_has_the_value_that_is_looked_for_first(key, colon, value):
    text = f"{key}{colon}{value}\n---"
    assert lookalikes._VALUE_OF_A_FLAG.search(text) or not any(flag.search(text) for flag in lookalikes._STRAY_FLAGS)


@given(
    text_of([*MARKDOWN, "!", "-", ":", "+", "$", "\\-", "&amp;", "^[a]", "_"]).filter(lambda text: "://" not in text)
)
def test_a_story_is_parsed_as_it_would_be_with_every_rule(text):
    whole = blocks.block_parser(()).use(inline_plugin).use(callout_plugin)
    assert parse(text) == whole.parse(text)


@given(text_of(["\n", "\n\n", "\n# Session 1", "\n## Session 2", "\n# Loot", "\n===", "\n---", "\n```", "\n> ", "a|"]))
def test_sessions_are_counted_as_they_are_split(text):
    story = MappedText.of(text)
    sessions = split_sessions(story, story).sessions
    assert all(session_named(session.heading) for session in sessions)
    assert count_public_sessions(text) == len(sessions)
