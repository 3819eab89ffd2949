"""Run these for longer with --hypothesis-profile=long."""

from hypothesis import example, given

from tests.notes import fuzzing


@given(fuzzing.front_matter)
@example("xp: \n  xp: \n  party\n\t")
@example("image: \n  - ")
def test_no_front_matter_crashes_the_reader(text):
    fuzzing.check_no_crash(f"---\n{text}\n---\n")
    fuzzing.check_no_crash(f"---\nevents:\n  - {{{text}}}\n---\n```events\n{text}\n```")


@given(fuzzing.front_matter, fuzzing.front_matter)
def test_a_secret_flag_holds_whatever_is_around_it(before, after):
    note = fuzzing.read(f"---\nmood: grim\nsecret: true\n{before}\n{after}\n---\nhush")
    assert not isinstance(note, fuzzing.Note)


@given(fuzzing.anything)
@example("# \n>>>>[!gm]>>g\n^a\n\n")
def test_no_story_crashes_the_cutter_or_the_renderer(text):
    fuzzing.check_no_crash(text)


@given(fuzzing.public, fuzzing.two_secrets, fuzzing.public)
def test_no_secret_gets_past_the_cutter(before, secrets, after):
    fuzzing.check_the_secret_is_nowhere(before, secrets, after)
