"""The rule that finds the cards among the columns, and the deck of draws."""

import random

import pytest

from logs import POKER, audit, deals, in_parts, reads_as, refusal, said, write
from program import cardlab, result

DRAWS = deals(range(1, 51), 5, 300)
SIXES = deals(range(1, 51), 6, 300)


def beside(*tables):
    return [sum(map(list, rows), []) for rows in zip(*tables)]


def winners(rows):
    rng = random.Random(4)
    return [[rng.randrange(3 * 2**tier) for tier in range(12)] for _ in range(rows)]


def dated(rows):
    return [[at + 1, f"2020-01-{at % 28 + 1:02}", *row] for at, row in enumerate(rows)]


def suggested(rows, flags=""):
    """The result of the command that the refusal ends with."""
    return result(refusal(rows, flags).split("cardlab ")[-1])


STARS = deals(range(1, 13), 2, 300, seed=2)
TABLES = {
    "winners after a word": beside(DRAWS, [["eur"]] * 300, winners(300)),
    "winners": beside(DRAWS, winners(300)),
    "winners first": beside([row[::-1] for row in winners(300)], DRAWS),
    "stars": beside(DRAWS, STARS),
    "one star": beside(DRAWS, [row[:1] for row in STARS]),
    "day and month": beside([[at % 31 + 1, at // 31 + 1, 2020] for at in range(300)], DRAWS),
}


@pytest.mark.parametrize("flags", ["", "--cards 50"])
@pytest.mark.parametrize("table", TABLES)
def test_the_draw_is_found_among_other_numbers(table, flags):
    assert reads_as(dated(TABLES[table]), flags, DRAWS, "--cards 50")


@pytest.mark.parametrize("flags", ["", "--cards 50"])
def test_two_draws_in_a_row_are_refused_with_a_command_for_one(flags):
    header = ["no", "day", *"abcde", *"vwxyz"]
    rows = [header, *dated(beside(DRAWS, deals(range(1, 51), 5, 300, seed=2)))]
    assert '3 "a" (1 to 50)' in refusal(rows, flags)
    assert suggested(rows, flags)["tests"] == result(f"audit {write(DRAWS)} --cards 50")["tests"]


def test_a_last_ball_that_may_repeat_another_is_not_dropped_in_silence():
    rows = beside(DRAWS, deals(range(1, 51), 1, 300, seed=2))
    assert "columns 1-5 and 6 could each be a draw" in refusal(rows, "--cards 50")


def test_a_sorted_draw_from_a_larger_deck_keeps_its_last_column():
    rows = [sorted(row) for row in deals(range(1, 60), 6, 300)]
    assert "check --cards" in refusal(rows, "--cards 49")


@pytest.mark.parametrize("flags", ["", "--cards 50"])
def test_a_cell_that_holds_the_draw_wins_over_a_bonus_column(flags):
    rows = dated([["-".join(map(str, draw)), stars[0]] for draw, stars in zip(DRAWS, STARS)])
    assert reads_as(rows, flags, DRAWS, "--cards 50")


def test_a_bonus_ball_within_the_named_cell_is_left_out():
    cells = [" ".join(map(str, [*draw, stars[0]])) for draw, stars in zip(DRAWS, STARS)]
    rows = ["Draw Number,Draw Date,Winning Numbers", *dated([cell] for cell in cells)]
    for columns in ("--columns 'Winning Numbers'", ""):
        assert reads_as(rows, f"--cards 50 {columns}", DRAWS, "--cards 50")


def test_a_bonus_ball_that_is_dropped_leads_to_the_draw():
    rows = [row[:5] + [row[5] if at < 200 else "", "eur"] for at, row in enumerate(SIXES)]
    assert suggested(rows, "--cards 50")["shuffles"] == 300


def test_draws_with_replacement_lead_to_one_column():
    digits = in_parts([digit for (digit,) in deals(range(10), 1, 1200)], 3)
    found = suggested(dated(digits))
    assert (found["verdict"], found["cards"], found["config"]["places"]) == ("no bias found", 10, 1)


def test_poker_hands_are_refused_with_their_deck():
    assert suggested(deals(POKER, 5, 200))["config"]["deck"]["name"] == "poker52"


@pytest.mark.parametrize("deck", [range(1, 50), range(10), range(1, 1001)])
def test_numbers_need_no_deck_except_for_the_gate(deck):
    rows = deals(deck, 4, 2000)
    assert f"the deck is taken to be {deck[0]} to {deck[-1]}" in said(rows)
    assert reads_as(rows, "", rows, f"--cards {len(deck)}")
    assert refusal(rows, "--fail-on-bias").endswith(f"--fail-on-bias --cards {len(deck)}")


@pytest.mark.parametrize(
    "rows",
    [
        deals(range(10, 60), 5, 300),
        deals([n for n in range(1, 51) if n != 13], 5, 300),
        DRAWS[:150] + [[1, 2, 3, 4, 58]] + DRAWS[150:],
        DRAWS * 60 + [[1, 2, 3, 4, 51]],
        in_parts([card for (card,) in deals(range(1, 51), 1, 1500)], 5),
    ],
    ids=["from 10", "without 13", "a typo", "a late 51", "with replacement"],
)
def test_numbers_that_do_not_show_their_deck_get_no_verdict(rows):
    assert "--cards" in refusal(rows)


@pytest.mark.parametrize(
    "header, rows, flags",
    [
        ("c1,c2,c3,c4,c5", deals(POKER, 5, 200), "--deck poker52"),
        ("1,2,3,4,5", DRAWS, "--cards 50"),
        ("Game,Day,Ball 1,2,3,4,5", dated(DRAWS), "--cards 50"),
        ("Game,Day,Ball 1,2,3,4,5", dated(DRAWS), "--cards 50 --columns 3-7"),
        ("Game,Day,Ball 1,2,3,4,5", dated(DRAWS), ""),
    ],
)
def test_a_header_that_numbers_its_columns_is_no_deal(header, rows, flags):
    assert reads_as([header, *rows], flags, rows, flags)


@pytest.mark.parametrize("deck", [range(1, 51), [f"song{n}" for n in range(50)]])
def test_headings_and_bars_take_no_column_away(deck):
    rows = deals(deck, 5, 200)
    for lines in (
        [line for at, row in enumerate(rows) for line in (f"Round {at}", row)] + ["Done."],
        [line for at, row in enumerate(rows) for line in (f"Round {at}", *map(str, row))],
        [f"| {' | '.join(map(str, row))} |" for row in rows],
    ):
        assert reads_as(lines, "--cards 50", rows, "--cards 50")


@pytest.mark.parametrize("places, flags", [(6, ""), (4, "--cards 6")])
def test_between_tabs_a_blank_is_part_of_the_label(places, flags):
    rows = deals(["red 4", "red 5", "wild", "Slow Moon", "Sun", "Rain"], places, 120)
    assert reads_as(map("\t".join, rows), flags, rows, flags)


def test_a_drawn_table_keeps_its_rows_that_are_in_order():
    rows = deals(range(3), 3, 150)
    found = audit(["| a | b | c |", "|---|---|---|", *(f"| {a} | {b} | {c} |" for a, b, c in rows)])
    assert (found["shuffles"], found["invalid"]) == (150, 0)


def test_the_report_shows_what_was_read():
    rows = ["no;day;a;b;c;d;e", *(";".join(map(str, row)) for row in dated(DRAWS))]
    shown = cardlab(f"audit {write(rows)} -o out").stdout
    assert "Read as text delimited by semicolons, columns 3-7.\n" in shown
    assert f"First deal, line 2: {' '.join(map(str, DRAWS[0]))}\n" in shown
    assert audit(rows)["config"]["log"]["first_deal"] == list(map(str, DRAWS[0]))


@pytest.mark.parametrize("rows", [deals(range(52), 52, 150), DRAWS], ids=["decks", "draws"])
@pytest.mark.parametrize(
    "line",
    [
        "Finished without error",
        "150 passed, 0 failed",
        "Errors: none",
        "timeout: 30",
        "ERROR ANALYSIS",
        "30",
        "That,is,all,for,now",
    ],
)
def test_a_lone_title_or_footer_breaks_nothing(line, rows):
    for log in ([line, *rows], [*rows, line]):
        found = audit(log)
        assert (found["shuffles"], found["invalid"]) == (len(rows), 0)


def test_a_title_and_a_footer_are_no_cards_among_names():
    songs = [f"Slow Tune{n}" for n in range(20)]
    plays = deals(songs, 1, 300)
    found = audit(["My plays", "song", *plays, "Done."], "--cards 20")
    assert (found["shuffles"], found["invalid"]) == (300, 0)
    for deck in (songs, POKER):
        rows = deals(deck, len(deck), 30)
        lines = [line for at, row in enumerate(rows) for line in (f"Mix {at}", *row)]
        assert reads_as([*lines, "Done."], "", rows, "")


@pytest.mark.parametrize(
    "line, invalid", [("Shuffle 7 failed", 1), ("oops", 1), ("nan,nan", 1), ("Part 2", 0)]
)
def test_amid_the_data_only_a_heading_is_forgiven(line, invalid):
    assert audit([*DRAWS[:99], line, *DRAWS[99:]], "--cards 50")["invalid"] == invalid


def test_a_reading_that_leaves_out_much_is_refused():
    chatter = [f"a line of text about {word}" for word in POKER * 4]
    assert "208 lines would be left out" in refusal([*DRAWS, *chatter], "--cards 50")


def test_brackets_within_single_labels_are_text():
    songs = [f"Tune{a}{b}" for a in "abcdefgh" for b in ("", " (live at home)", " [mono]")]
    plays = deals(songs, 1, 600)
    found = audit(plays, "--cards 24 --first 1")
    assert sorted(found["config"]["deck"]["labels"]) == sorted(songs) and found["shuffles"] == 600


SEATS = {
    "bare": lambda deal, seat, hand: hand,
    "named": lambda deal, seat, hand: f"Dealt to seat{seat} [{' '.join(hand)}]",
    "numbered": lambda deal, seat, hand: [deal + 1000, *hand],
}


@pytest.mark.parametrize("form", SEATS)
@pytest.mark.parametrize("size, seats", [(1, 6), (2, 2), (2, 9), (5, 4), (13, 4), (17, 3)])
def test_the_hands_of_one_deal_are_tested_as_one(size, seats, form):
    dealt = deals(POKER, size * seats, 400)
    rows = [
        SEATS[form](at, seat, hand)
        for at, deal in enumerate(dealt)
        for seat, hand in enumerate(in_parts(deal, size))
    ]
    hands = f"--hands {seats}" * (size > 1)
    assert reads_as(rows, "--deck poker52", dealt, f"--deck poker52 {hands}")


def test_hands_are_joined_from_the_first_whole_deal_and_in_short_logs():
    dealt = deals(POKER, 52, 40)
    rows = [hand for deal in dealt for hand in in_parts(deal, 13)]
    assert reads_as(rows[1:-1], "--deck poker52", dealt[1:-1], "--deck poker52 --hands 4")
    assert reads_as(rows[:12], "--deck poker52", dealt[:3], "--deck poker52 --hands 4")
    assert audit(rows, "--deck poker52 --layout rows")["verdict"] == "biased"


def test_hands_that_cannot_be_joined_get_no_verdict():
    tables = [in_parts(deal[: 4 + at % 5 * 2], 2) for at, deal in enumerate(deals(POKER, 12, 200))]
    lines = [line for table in tables for line in (*table, "")]
    assert "hands of one deal" in refusal(lines, "--deck poker52")
    rows = [hand for deal in deals(POKER, 8, 300) for hand in in_parts(deal, 2)]
    assert "hands of one deal" in refusal(rows[:500] + rows[501:], "--deck poker52")
    rows[601][0] = rows[600][0]
    assert f'line 602: "{rows[600][0]}" comes again' in refusal(rows, "--deck poker52")


@pytest.mark.parametrize("memory", [1, 3])
def test_a_dealer_who_avoids_recent_cards_is_not_taken_for_hands(memory):
    rng, rows = random.Random(1), []
    for _ in range(1200):
        recent = sum(rows[-memory:], [])
        rows.append(rng.sample([card for card in POKER if card not in recent], 2))
    assert audit(rows, "--deck poker52")["tests"]["overlap"]["rejected"]


def test_three_of_many_columns_may_be_sorted_by_chance():
    rows = [row[:4] + sorted(row[4:7]) + row[7:] for row in deals(range(2000), 50, 10)]
    assert audit(rows, "--cards 2000")["config"]["places"] == 50


def test_sorted_draws_of_most_of_a_deck_are_read_whole():
    found = audit(map(sorted, deals(range(1, 7), 5, 500)))
    assert (found["config"]["places"], found["cards"], found["verdict"]) == (5, 6, "no bias found")


def test_every_change_of_deck_is_named_also_within_rows():
    eras = [deals(range(1, top + 1), 5, 700, seed=top) for top in (50, 59, 70)]
    rows = sum(eras, [])
    first = [next(at for at, row in enumerate(rows) if max(row) > top) for top in (50, 59)]
    change = audit(rows, "--cards 70")["config"]["deck_change"]
    assert f"cards 51 to 70 never come up in rows 1-{first[0]}" in change
    assert f"cards 60 to 70 never come up in rows 1-{first[1]}" in change
    assert change.count("never") == 2
    found = audit(rows, "--cards 70 --rows 701-")
    assert found["verdict"] == "inconclusive"
    assert f"rows 701-{first[1]} of" in found["config"]["deck_change"]
    assert reads_as(rows, "--rows 701-1400", eras[1], "--cards 59")
