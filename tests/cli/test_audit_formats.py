"""JSON, PBN and --match give the same deals as plain rows do."""

import gzip
import json
import resource
import subprocess
from pathlib import Path

import pytest

from logs import POKER, audit, deals, in_parts, reads_as, refusal, said
from program import cardlab, result, run

DRAWS = [sorted(row) for row in deals(range(1, 43), 6, 300)]
EXTRAS = [extra for (extra,) in deals(range(1, 43), 1, 300, seed=2)]
STARS = deals(range(1, 11), 2, 300, seed=3)


def with_keys(at):
    balls = {f"ball{place}": ball for place, ball in enumerate(DRAWS[at], 1)}
    return {"game": at + 1, **balls, "extra": EXTRAS[at], "day": f"2020-01-{at % 28 + 1:02}"}


RECORDS = {
    "a key for each ball": with_keys,
    "keys in changing order": lambda at: dict(list(with_keys(at).items())[:: -1 if at else 1]),
    "a list": lambda at: {"id": at, "note": 'a "]} [', "numbers": DRAWS[at], "odds": float("nan")},
    "a list beside others": lambda at: {"tags": ["a", "b"], "main": DRAWS[at], "stars": STARS[at]},
    "a nested list": lambda at: {"id": at, "draw": {"numbers": DRAWS[at], "extra": EXTRAS[at]}},
    "a string": lambda at: {"numbers": " ".join(f"{ball:02}" for ball in DRAWS[at]), "times": "2"},
    "objects for balls": lambda at: {"balls": [{"number": ball} for ball in DRAWS[at]]},
}
FILES = {
    "lines": lambda records: map(json.dumps, records),
    "trailing commas": lambda records: [json.dumps(r)[:-1] + ",}," for r in records],
    "an array": lambda records: [json.dumps(records)],
    "indented": lambda records: [json.dumps(records, indent=2)],
    "wrapped": lambda records: [json.dumps({"fields": ["x"], "data": {"draws": records}, "n": 1})],
    "by name": lambda records: [json.dumps({f"draw {at}": r for at, r in enumerate(records)})],
}


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("record", RECORDS)
def test_json_records_are_rows(record, file):
    lines = FILES[file]([RECORDS[record](at) for at in range(300)])
    assert reads_as(lines, "--cards 42", DRAWS, "--cards 42")


def test_json_keys_are_picked_by_name():
    lines = [json.dumps({"main": main, "stars": stars}) for main, stars in zip(DRAWS, STARS)]
    assert refusal(lines).endswith("cardlab audit log.csv --columns main")
    assert reads_as(lines, "--cards 10 --columns stars", STARS, "--cards 10")
    assert 'unknown key "star"' in refusal(lines, "--columns star")
    lines = [json.dumps(with_keys(at)) for at in range(300)]
    assert reads_as(lines, "--cards 42 --columns ball1-ball6", DRAWS, "--cards 42")


def test_a_shuffle_that_does_nothing_is_not_passed_for_its_input():
    lines = [json.dumps({"input": row, "output": POKER}) for row in deals(POKER, 52, 120)]
    assert refusal(lines, "--deck poker52").endswith("--columns output")


def test_a_card_may_be_an_object():
    hands = deals(POKER, 5, 120)
    for card_of in (
        lambda card: {"rank": card[0], "suit": card[1]},
        lambda card: {"value": card[0], "code": card, "suit": card[1], "images": {"png": "a.png"}},
    ):
        lines = [json.dumps({"cards": list(map(card_of, hand))}) for hand in hands]
        assert reads_as(lines, "--deck poker52", hands, "--deck poker52")


def test_json_escapes_are_decoded():
    songs = ["Café", 'The "Best"', "a\\b", "狗", "x, y"]
    found = audit(map(json.dumps, deals(songs, 5, 150)))
    assert sorted(found["config"]["deck"]["labels"]) == sorted(songs)


@pytest.mark.parametrize(
    "failed",
    ['{"deck": null}', '{"deck": []}', '{"error": "no seed"}', '{"deck": [1, 2', "null", "Killed"],
)
def test_a_failed_json_record_is_invalid_and_other_records_are_not(failed):
    lines = [json.dumps({"deck": row}) for row in deals(range(9), 9, 120)]
    found = audit(['{"event": "start", "error": null}', *lines, failed, *lines])
    assert (found["shuffles"], found["invalid"]) == (240, 1)


def test_a_tidy_table_may_be_json():
    rows = deals(POKER, 52, 20)
    cards = [
        {"card": card, "run": at, "place": place}
        for at, row in enumerate(rows)
        for place, card in enumerate(row)
    ]
    assert reads_as([json.dumps(cards)], "", rows, "")


def test_json_that_is_cut_short_keeps_its_whole_records():
    Path("cut.json").write_text(json.dumps([with_keys(at) for at in range(300)])[:-30])
    found = result("audit cut.json --cards 42")
    assert (found["shuffles"], found["invalid"]) == (299, 0)


BOARDS = deals(POKER, 52, 60)


def deal_of(row, seat=0):
    hands = [
        ".".join("".join(card[0] for card in hand if card[1] == suit) for suit in "shdc")
        for hand in in_parts(row, 13)
    ]
    return f"{'NESW'[seat]}:{' '.join(hands[seat:] + hands[:seat])}"


OTHER = deal_of(POKER)
GAMES = {
    "any seat first": '[Board "{n}"]\n[Deal "{deal}"]\n[Auction "N"]\n1NT Pass\n',
    "twice, deal first": '[Deal "{deal}"]\n[Board "{n}"]\n\n[Deal "{deal}"]\n[Board "{n}"]\n',
    "any spacing": '  [ Board   "{n}" ] [Deal\t"{deal}"]\n',
    "a tag over two lines": '[Deal\n"{deal}"]\n',
    "no blank lines": '[Board "{n}"]\n[Deal "{deal}"]',
    "comments": f'{{{{ not\n\n[Deal "{OTHER}"]\n}}}} [Deal "{{deal}}"] ; [Deal "{OTHER}"]\n',
    "escaped lines": f'% [Deal "{OTHER}"]\n[Event "a \\" {{{{ b"]\n[Deal "{{deal}}"]\n',
    "inherited": '[Board "##{n}"]\n[Deal "##{deal}"]\n\n[Table "2"]\n\n[Deal "#"]\n',
    "end positions": '[Deal "{deal}"]\n\n[Deal "N:AK.Q.. Q.AK.. ..AK.Q ..Q.AK"]\n',
    "hidden hands": '[Deal "{deal}"]\n\n[Deal "N:AKQJT98765432... - - -"]\n',
    "no tags": 'DEAL {n} "{deal}"\nTRICKS 5 9 3',
}


@pytest.mark.parametrize("game", GAMES)
def test_pbn_is_read_by_its_import_rules(game):
    lines = [GAMES[game].format(n=n, deal=deal_of(row, n % 4)) for n, row in enumerate(BOARDS)]
    assert reads_as(lines, "", BOARDS, "--deck poker52 --hands 4")


def test_pbn_says_what_it_leaves_out_and_what_is_wrong():
    games = [f'[Board "{n}"]\n[Deal "{deal_of(row)}"]\n' for n, row in enumerate(BOARDS)]
    assert "30 replays" in said(games + games[:30])
    dated = [f'[Date "2020.01.0{1 + n // 60}"]\n{game}' for n, game in enumerate(games + games[:9])]
    assert "9 of those replays are on another date" in said(dated)
    assert "line 181 is invalid" in said([*games, '[Deal "N:A.K.Q.J 2.3.4.5 6... 7..."]'])
    assert "line 4: the comment" in refusal([games[0], "{ oops", *games[1:]])


HANDS = deals(POKER, 5, 250)
HISTORY = [
    f"Hand #{n}: Hold'em (5/10)\nSeat 1: me (1000 in chips)\nDealt to me [{a} {b}]\n"
    f"*** FLOP *** [{c} {d} {e}]\nme: folds\n"
    for n, (a, b, c, d, e) in enumerate(HANDS)
]


@pytest.mark.parametrize("flags", ["", "--deck poker52", "--deck poker52 --first 2"])
def test_a_hand_history_is_refused_with_the_flag_that_reads_it(flags):
    assert "--match" in refusal(HISTORY, flags)


@pytest.mark.parametrize("pattern", [r"Dealt to \w+ \[(.*)\]", r"to me .(..) (..)", r"me \[(.*).$"])
def test_the_groups_of_a_match_hold_the_cards(pattern):
    holes = [hand[:2] for hand in HANDS]
    assert reads_as(HISTORY, f"--deck poker52 --match '{pattern}'", holes, "--deck poker52")


def test_a_matched_title_is_one_card():
    plays = deals([f"{a} {b}" for a in ("Blue", "Slow") for b in ("Moon", "River", "Town")], 1, 300)
    lines = [f"12:{at % 60:02} playing {song}" for at, (song,) in enumerate(plays)]
    flags = "--cards 6 --match 'playing (.*)'"
    assert reads_as(lines, flags, plays, "--cards 6 --first 1 --delimiter ,")


def test_a_pattern_that_cannot_work_is_named():
    assert "--match" in refusal(HISTORY, "--match '('")
    assert "missing )" in refusal([], "--match '('")
    assert "no line has cards that --match finds" in refusal(HISTORY, "--match 'River (.*)'")
    Path("old.txt").write_bytes(b"to Ren\xe9 [As Kd]\n" * 9)
    assert "--encoding" in cardlab(r"audit old.txt --match 'to .* \[(.*)\]'", code=2).stderr


def test_a_packed_log_reads_as_the_plain_one():
    Path("log.gz").write_bytes(gzip.compress(json.dumps(list(map(with_keys, range(300)))).encode()))
    found = result("audit log.gz --cards 42")["tests"]
    assert found == list(audit(DRAWS, "--cards 42")["tests"].values())


@pytest.mark.parametrize(
    "source, flags",
    [
        ("yes 1, | tr -d '\\n'", ""),
        ("yes 1, | tr -d '\\n' | gzip -1", ""),
        ("yes a | tr -d '\\n'", "--match '(a)'"),
        ("yes '[' | tr -d '\\n'", ""),
        ("yes '['", ""),
        ("""yes '{"a":'""", ""),
        ("""echo '{"a": ['; yes ' 1,'""", ""),
        ("seq inf", "--layout across"),
        ("seq inf | sed s/^/1,/", "--layout tidy --columns 1,2"),
    ],
)
def test_an_endless_row_is_refused_in_bounded_memory(source, flags):
    def limit_memory():
        resource.setrlimit(resource.RLIMIT_DATA, (300 << 20, 300 << 20))

    done = subprocess.run(
        ["bash", "-c", f"({source}) | cardlab audit - {flags}"],
        capture_output=True, text=True, preexec_fn=limit_memory,
    )
    assert done.returncode == 2 and "over the limit" in done.stderr.replace("within", "over")


def test_endless_text_without_rows_is_refused_or_can_be_interrupted():
    run("bash -c 'yes \\# | cardlab audit -'", code=2)
    run("bash -c 'yes | timeout --preserve-status 0.5 cardlab audit - --match x'", code=143)
