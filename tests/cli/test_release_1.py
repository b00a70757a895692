"""Files that only release 1 wrote."""

from pathlib import Path

from program import cardlab, files_in, result

# From `audit --tests frequency` on whole decks, less the keys that are derived from the tally.
AUDIT_WITHOUT_A_TEST = """
{"format": 1, "version": "1.0.0", "stream": 1, "complete": true, "results": [{"kind": "audit",
"name": "tiny.csv", "series": "tiny.csv", "tournament": null, "sweep": {}, "config":
{"shuffles": 3, "seed": "1", "log": {"name": "tiny.csv", "hash": "b75074b8c4989128", "columns":
"1-"}, "deck": {"name": "inferred", "cards": 4, "hash": null, "labels": ["0", "1", "2", "3"],
"copies": [1, 1, 1, 1], "inferred": true}, "places": 4, "unordered": false, "tests":
["frequency"], "alpha": 0.001, "min_shuffles": 100}, "checksum": "982cf81b88fef776", "tally":
{"valid": {"rows": 3, "positions": [0, 1, 0, 2, 1, 0, 1, 1, 2, 0, 1, 0, 0, 2, 1, 0],
"successors": [], "before": [], "orders": [], "rising": 0, "descents": 0, "fixed_points": 0,
"cycles": 0, "odd": 0}, "invalid": 0, "repeats": {"indexes": 0, "decks": 0, "pairs": 0},
"serial": {"rows": 0, "positions": [], "successors": [], "before": [], "orders": [], "rising":
0, "descents": 0, "fixed_points": 0, "cycles": 0, "odd": 0}, "ranges": [[0, 3]]}}],
"tournaments": []}
"""


def test_an_audit_in_which_no_test_applied_opens_and_is_saved_again():
    Path("old").mkdir()
    Path("old/result.json").write_text(AUDIT_WITHOUT_A_TEST)
    audit = result("merge old -o new")
    assert (audit["shuffles"], audit["verdict"]) == (3, "inconclusive")
    assert [test["skipped"] for test in audit["tests"]] == ["every row holds every card"]
    cardlab("merge new -o newer")
    assert files_in("new") == files_in("newer")
