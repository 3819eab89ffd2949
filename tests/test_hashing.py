from journal.hashing import fingerprint
from journal.source.files import Source


def test_values_that_differ_have_different_keys():
    values = [0, 1, True, 1.0, "1", None, "", [], [""], ["a", "b"], ["ab"], {"a": "b"}, {1: "b"}, {"1": "b"}]
    values += [2**64, 2**64 + 1, -(2**64), hex(2**64), 10**5000, "\ud800", "\ud801", "?"]
    values += [Source("a.md", b"one"), Source("a.md", b"two")]
    assert len({fingerprint(value) for value in values}) == len(values)


def test_a_key_does_not_depend_on_which_objects_are_shared():
    shared = ["a long word"]
    assert fingerprint(shared, shared) == fingerprint(["a long word"], [" ".join(("a", "long", "word"))])
