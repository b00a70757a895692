"""A verdict is about the shuffle: a log is read rightly or refused."""

import json

import pytest

from logs import audit, deals, reads_as, refusal, said, write
from program import cardlab, result

DECKS = deals(range(52), 52, 120)
DRAWS = [sorted(row) for row in deals(range(1, 50), 6, 300)]
DATED = [[f"2020-01-{day % 28 + 1:02}", *row] for day, row in enumerate(DRAWS)]


@pytest.mark.parametrize("flags", ["", "--cards 52"])
@pytest.mark.parametrize(
    "failed",
    [["NaN"] * 52, [-1] * 52, ["?"] * 52, "None", "ERROR out of entropy", "KeyError: 3", "Killed"],
)
def test_a_failed_shuffle_is_neither_title_nor_footer(failed, flags):
    found = audit([failed] * 2 + DECKS + [failed], flags)
    assert (found["verdict"], found["invalid"], found["shuffles"]) == ("broken", 3, 120)


def test_a_log_may_start_with_more_failures_than_shuffles():
    assert audit([["nan"] * 52] * 500 + DECKS)["invalid"] == 500


def test_words_about_errors_are_no_failures():
    assert audit(["Error analysis of my shuffle", *DECKS, "failed: 0"])["invalid"] == 0


@pytest.mark.parametrize("name", ["Total", "Average", "Yhteensä", ""])
def test_a_row_of_sums_is_left_out(name):
    rows = DATED + [[name, *map(sum, zip(*DRAWS))]]
    assert "line 301 is left out as a row of totals" in said(rows, "--cards 49")
    assert reads_as(rows, "--cards 49", DRAWS, "--cards 49")


def test_numbered_headings_are_left_out():
    rows = [line for at, row in enumerate(DECKS) for line in (f"Shuffle {at}", row)]
    assert reads_as(rows, "", DECKS, "")


def with_extra(rows, values):
    return [[*row, extra] for row, (extra,) in zip(rows, deals(values, 1, len(rows), seed=2))]


@pytest.mark.parametrize("values", [range(1, 50), range(1, 13), range(2, 6)])
def test_a_ball_beside_sorted_draws_is_left_out(values):
    assert "columns 1-6" in said(with_extra(DRAWS, values), "--cards 49")
    assert reads_as(with_extra(DRAWS, values), "--cards 49", DRAWS, "--cards 49")


def test_a_ball_beside_draws_in_order_is_left_out_but_drawing_with_replacement_is_broken():
    drawn = deals(range(1, 50), 6, 300)
    assert reads_as(with_extra(drawn, range(1, 13)), "--cards 49", drawn, "--cards 49")
    assert audit(with_extra(drawn, range(1, 13)), "--cards 49 --columns 1-7")["verdict"] == "broken"
    singles = [card for (card,) in deals(range(1, 50), 1, 1800)]
    assert audit(list(zip(*[iter(singles)] * 6)), "--cards 49")["verdict"] == "broken"


@pytest.mark.parametrize("places, flags", [(5, "--cards 52"), (5, "--deck poker52"), (52, "")])
def test_suit_and_rank_apart_are_refused_with_the_flag_that_joins_them(places, flags):
    hands = deals([(rank, suit) for rank in "23456789TJQKA" for suit in "cdhs"], places, 120)
    assert "--columns 1+2,3+4,5+6,7+8,9+10" in refusal([sum(hand, ()) for hand in hands], flags)


def test_a_header_alone_is_refused():
    header = [["id", *(f"c{place}" for place in range(1, 14))]]
    assert "looks like a header" in refusal(header)
    assert audit(header, "--skip-rows 0")["shuffles"] == 1


def test_a_slip_in_a_single_shuffle_is_named():
    (row,) = deals(range(1, 201), 200, 1)
    doubled = [[173 if card == 137 else card for card in row]]
    assert 'lacks 137 and holds "173" more than once' in refusal(doubled)
    assert "lacks 137" in said([[1377 if card == 137 else card for card in row]])
    assert "warning" not in said([row])


def test_a_bracket_in_one_title_is_no_shuffle():
    rows = [[at, f"Tune {at * 7}", at * 3 % 50] for at in range(120)]
    rows[30][1] = "Slow River [live in town]"
    assert "do not hold the same cards" in refusal(rows)


@pytest.mark.parametrize("labels", [range(5000, 5500), [f"song {n}" for n in range(20)]])
def test_a_header_does_not_join_the_deck(labels):
    found = audit(["slot", *deals(labels, 1, 300)], "--cards 500 --first 1 --delimiter ,")
    assert found["shuffles"] == 300 and "slot" not in found["config"]["deck"]["labels"]


@pytest.mark.parametrize(
    "columns", ["'ball-1-ball-6'", "ball-1,ball-2,4-7", "2,3,4,5,6,7", "'BALL_1-ball-5,7'"]
)
def test_columns_are_picked_by_name_and_in_lists(columns):
    header = ["draw date", *(f"ball-{n}" for n in range(1, 7)), "winners"]
    rows = with_extra(DATED, range(9))
    rows = ["Our lottery", header, *rows[:99], header, *rows[99:], ["Total", *[9] * 7]]
    assert reads_as(rows, f"--cards 49 --columns {columns}", DRAWS, "--cards 49")


def test_joined_columns_are_one_card_and_lines_keep_their_numbers():
    hands = deals([(rank, suit) for rank in "23456789TJQKA" for suit in "cdhs"], 2, 120)
    rows = ["r,s,r2,s2", *(sum(hand, ()) for hand in hands)]
    flags = "--deck poker52 --columns r+s,3+4"
    assert reads_as(rows, flags, [map("".join, hand) for hand in hands], "--deck poker52")
    assert "line 123 is invalid; doubled: As" in said([*rows, "", "A,s,A,s"], flags)
    assert 'unknown column "r3"' in refusal(rows, "--deck poker52 --columns r,r3")


def test_one_unsorted_draw_is_named_and_changes_nothing():
    rows = [row[::-1] if at == 217 else row for at, row in enumerate(DRAWS)]
    assert "line 218 is not sorted" in said(rows, "--cards 49")
    assert reads_as(rows, "--cards 49", DRAWS, "--cards 49")
    later = deals(range(1, 50), 6, 300, seed=3)
    assert audit(DRAWS + later, "--cards 49")["verdict"] == "no bias found"


def change_in(rows, flags=""):
    found = audit(rows, flags)
    assert found["verdict"] == "inconclusive" and "--rows" in said(rows, flags)
    return found["config"]["deck_change"]


@pytest.mark.parametrize("line", ["{0}", "[{0}]", "{0}\r"])
def test_a_pool_that_grows_is_inconclusive_and_each_era_can_be_tested(line):
    early, late = deals(range(1, 45), 5, 200), deals(range(1, 53), 5, 300, seed=2)
    rows = ["a,b,c,d,e", *(line.format(",".join(map(str, row))) for row in early + late)]
    assert "cards 45 to 52 never come up in rows 1-20" in change_in(rows, "--cards 52")
    assert "beyond the 44 of --cards" in change_in(rows, "--cards 44")
    assert reads_as(rows, "--cards 44 --rows 1-200", early, "--cards 44")
    assert reads_as(rows, "--cards 52 --rows 201-", late, "--cards 52")
    assert audit(rows, "--cards 52 --rows 1-")["verdict"] == "biased"
    assert "line 302 is invalid" in said(
        [*rows[:301], line.format("1,1,2,3,4")], "--cards 52 --rows 250-"
    )
    assert "only 500 rows" in refusal(rows, "--cards 52 --rows 501-")


def test_a_playlist_that_changes_is_inconclusive():
    songs = [f"song{letter}" for letter in "abcdefghijklmnopqrstu"]
    early, late = deals(songs[1:], 20, 150), deals(songs, 21, 60)
    assert "from line 151, which is row 151" in change_in(early + late)
    assert reads_as(early + late, "--cards 21 --rows 151-210", late, "")
    both = result(f"audit {write(early[:50], 'a')} {write(early[50:] + late, 'b')}")
    assert "from line 101, which is row 151" in both["config"]["deck_change"]
    one_era = audit(early + late, "--rows 1-")
    assert (one_era["verdict"], one_era["invalid"]) == ("broken", 60)
    plays = [row[:5] for row in early + late * 3]
    assert '"songa" never comes up in rows 1-15' in change_in(plays, "--cards 21")


def test_an_off_by_one_is_still_the_shuffles_fault():
    assert audit(deals(range(1, 51), 6, 300), "--cards 49")["verdict"] == "broken"
    assert "check --cards" in refusal(deals(range(1, 60), 6, 300), "--cards 49")
    assert audit(deals(range(1, 49), 6, 600), "--cards 49")["verdict"] == "biased"


def test_several_files_are_one_log():
    names = [write(["my header", *DECKS[:50]], "a"), write(DECKS[50:], "b", ";")]
    together = result(f"audit {' '.join(names)}")
    assert together["tests"] == result(f"audit {write(DECKS)}")["tests"]
    assert (
        result("audit a b --rows 51-60")["tests"] == result(f"audit {write(DECKS[50:60])}")["tests"]
    )
    assert "c: its rows hold 6 cards" in cardlab(f"audit a {write(DRAWS, 'c')}", code=2).stderr
    assert "named twice" in cardlab("audit a a", code=2).stderr


@pytest.mark.parametrize("label", ["song{}", "{}000"])
def test_labels_that_come_late_take_the_places_of_unseen_cards(label):
    rows = deals([label.format(n) for n in range(1, 3001)], 10, 400)
    names = [write(rows[:20], "a"), write(rows[20:], "b")]
    found = result(f"audit {' '.join(names)} --cards 3000")
    assert (found["verdict"], found["shuffles"]) == ("no bias found", 400)
    assert set(sum(rows, [])) <= set(found["config"]["deck"]["labels"])


@pytest.mark.parametrize("column", ["c{}", "Track {}", "{}"])
def test_a_header_that_numbers_its_columns_names_no_cards(column):
    rows = deals([f"song{n}" for n in range(1, 3001)], 10, 40)
    found = audit([[column.format(n) for n in range(1, 11)], *rows], "--cards 3000")
    assert found["config"]["deck"] == audit(rows, "--cards 3000")["config"]["deck"]


def test_a_header_of_playing_cards_above_other_labels_is_no_deal():
    rows = deals([f"song{n}" for n in range(1, 401)], 5, 150)
    assert audit(["c5,c4,c3,c2,notes", *rows], "--cards 400")["shuffles"] == 150


@pytest.mark.parametrize("label", ["song{}", "{}000"])
@pytest.mark.parametrize("headed", ["a", "b", "ab"])
def test_each_file_has_its_own_header_while_cards_are_unseen(label, headed):
    rows = deals([label.format(n) for n in range(1, 301)], 10, 400)
    header = [f"c{n}" for n in range(1, 11)]
    for name, part in (("a", rows[:20]), ("b", rows[20:])):
        write([header] * (name in headed) + part, name)
    found = result("audit a b --cards 300")
    assert (found["shuffles"], found["invalid"]) == (400, 0)


def test_words_above_numbered_labels_are_a_header_however_few_the_rows():
    rows = deals([f"song{n}" for n in range(1, 3001)], 3, 20)
    assert audit(["first,second,third", *rows], "--cards 3000")["shuffles"] == 20
    assert audit(["first,second,third", *rows], "--cards 3000 --rows 5-")["shuffles"] == 16


@pytest.mark.parametrize("top", ["c1,c2,c3", "# songs", "My songs"])
def test_new_labels_in_a_later_file_are_no_repeats_of_a_header(top):
    rows = deals([f"song{n}" for n in range(1, 3001)], 3, 600)
    # The second file must start with a row of nothing but new labels.
    rows[20] = sorted({f"song{n}" for n in range(1, 3001)} - set(sum(rows[:20], [])))[-3:]
    found = result(f"audit {write([top, *rows[:20]], 'a')} {write(rows[20:], 'b')} --cards 3000")
    assert (found["verdict"], found["shuffles"]) == ("no bias found", 600)


@pytest.mark.parametrize("first", [1, 5, 30])
def test_a_later_file_has_its_header_under_rows_too(first):
    rows = deals([f"song{n}" for n in range(1, 301)], 10, 400)
    for name, part in (("a", rows[:20]), ("b", rows[20:50]), ("c", rows[50:])):
        write(["one,two,three,four,five,six,seven,eight,nine,ten", *part], name)
    found = result(f"audit a b c --cards 300 --rows {first}-")
    assert (found["shuffles"], found["invalid"]) == (401 - first, 0)


def test_a_later_file_may_have_a_header_where_the_first_has_a_comment():
    rows = deals([f"song{n}" for n in range(1, 61)], 5, 400)
    names = write(["# songs", *rows[:20]], "a"), write(["one,two,three,four,five", *rows[20:]], "b")
    found = result(f"audit {' '.join(names)} --cards 60")
    assert (found["shuffles"], found["invalid"]) == (400, 0)


def test_a_doubtful_header_is_named_though_rows_passes_over_it():
    rows = ["one,two,three", *deals([f"{'xyz'[n % 3]}{n}" for n in range(3000)], 3, 100)]
    assert "if it is a header, pass --skip-rows 1" in said(rows, "--cards 3000 --rows 5-")
    assert audit(rows, "--cards 3000 --rows 5- --skip-rows 1")["shuffles"] == 96


def test_a_later_files_first_row_of_new_labels_is_named_however_it_is_taken():
    rows = deals([f"song{n}" for n in range(1, 3001)], 3, 400)
    write([["first", "second", "third"], *rows[20:]], "b")
    write(rows[:20], "a")
    assert "b: line 1 is taken for a deal" in cardlab("audit a b --cards 3000").stderr
    write(["c1,c2,c3", *rows[:20]], "a")
    assert "b: line 1 is left out as a title" in cardlab("audit a b --cards 3000").stderr


@pytest.mark.parametrize("form", [json.dumps, repr, ",".join])
def test_brackets_and_signs_in_titles_are_text(form):
    songs = ["Time [Live]", "(I Can't Get No) Rest", "#9 Dream", "Rain", "Sun", "Wind", "Snow"]
    found = audit(map(form, deals(songs, 7, 150)))
    assert (found["verdict"], found["shuffles"]) == ("no bias found", 150)
    assert "Time [Live]" in found["config"]["deck"]["labels"]


def test_empty_shuffles_at_the_ends_are_failures():
    assert audit(["[]", *map(repr, DECKS), "[]"])["invalid"] == 2
    numbered = [[at, *row] for at, row in enumerate(DECKS)]
    assert audit(numbered + [[120, *[""] * 52]])["invalid"] == 1


def test_years_between_draws_are_headings():
    assert reads_as([*DATED[:99], "2021", *DATED[99:]], "--cards 49", DRAWS, "--cards 49")


def test_a_bonus_ball_of_the_same_drum_counts_as_unordered():
    rows = [sorted(row[:6]) + row[6:] for row in deals(range(1, 50), 7, 300)]
    assert reads_as(rows, "--cards 49 --columns 1-7", rows, "--cards 49 --columns 1-7 --unordered")


def test_what_only_looks_like_separate_fair_deals_is_refused():
    skat = [sorted(row[:10]) + sorted(row[10:20]) + row[20:] for row in deals(range(32), 32, 150)]
    assert "the first 10 cards of each row are sorted" in refusal(skat)
    assert "deck with copies" in refusal(deals("abcdefghijklmno" * 4, 7, 150), "--cards 60")


def test_draws_that_go_up_and_down_by_one_are_no_row_numbers():
    assert audit("1212323212", "--cards 3")["shuffles"] == 10


def test_a_faulty_row_that_starts_with_a_card_named_like_a_total_is_invalid():
    rows = deals(["Mean", "Rain", "Sun", "Wind"], 4, 20)
    assert audit([*rows, ["Mean", "Rain", "Rain", "Wind"], *rows])["invalid"] == 1
