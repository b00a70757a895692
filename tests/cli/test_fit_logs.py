"""Logs of play as studies keep them."""

import json

import pandas as pd
import pytest

import cardlab as package
from program import cardlab, document

FIT = "--models decay"


def moves_of(words):
    cardlab(f"flip {words} --moves-csv moves.csv --force")
    return pd.read_csv("moves.csv").drop(columns="result")


def saved_as(frame, name="log.csv"):
    frame.to_csv(name, index=False)
    return name


def figures(words):
    keys = ("games", "models", "measures", "luck")
    text = cardlab(f"fit {words} {FIT} --format json").stdout
    # The last digits depend on the order of the games.
    fits = json.loads(text, parse_float=lambda number: round(float(number), 3))["results"]
    return [{key: fit[key] for key in keys} for fit in fits]


@pytest.fixture
def moves():
    return moves_of("-p decay:half_life=3 --pairs 8 -n 6")


def test_it_says_which_columns_it_read_and_what_the_others_hold(moves):
    log = moves.rename(columns={"place": "Position"}).assign(mover=["me", "me"] * (len(moves) // 2))
    log.loc[4:5, "mover"] = "robot"
    assert cardlab(f"fit {saved_as(log)} {FIT}").stderr.splitlines()[:2] == [
        "log.csv: read game, turn, player, Position as place, card.",
        "Not read: mover (me, robot). See --watch, --skip and --by.",
    ]


@pytest.mark.parametrize("test", ["mover=ROBOT", "mover!=human"])
def test_a_watched_turn_counts_as_an_opponents(test):
    both = moves_of("-p decay:half_life=3 -p perfect --pairs 8 -n 9")
    log = both.assign(mover=both.player.map({1: "human", 2: "robot"}), player=1)
    assert figures(f"{saved_as(log)} --watch {test}") == figures("moves.csv --player 1")


@pytest.mark.parametrize("flags", ["--watch player=2", "--watch player!=1", "--skip game!=3"])
def test_an_empty_cell_is_tested_as_the_name_that_it_repeats(flags):
    both = moves_of("-p decay:half_life=3 -p perfect --pairs 8 -n 9")
    names = both[["game", "player"]].astype(str)
    merged = both.assign(**names.mask(names == names.shift(), ""))
    assert figures(f"{saved_as(merged)} {flags}") == figures(f"moves.csv {flags}")


def test_one_hinted_flip_makes_its_turn_watched(moves):
    log = moves.assign(hint=[at == 5 for at in moves.index])
    (fit,) = figures(f"{saved_as(log)} --watch hint=true")
    assert fit["measures"]["turns"]["mean"] == round((len(moves) / 2 - 1) / 6, 3)


def test_a_skipped_game_is_left_out_whatever_else_is_wrong_with_it(moves):
    log = moves.assign(reshuffled=0)
    log.loc[log.index[log.game == 2][5], ["reshuffled", "card"]] = [1, 99]
    rest = saved_as(moves[moves.game != 2], "rest.csv")
    assert figures(f"{saved_as(log)} --skip reshuffled=1") == figures(rest)


def test_columns_are_named_for_their_roles(moves):
    log = moves.rename(columns={"turn": "round", "place": "tile", "card": "pic", "player": "kid"})
    log = log.drop(columns="game").assign(place="Paris", x=1, y=2)
    roles = "turn=round,place=tile,card=pic,player=kid"
    assert figures(f"{saved_as(log)} --columns {roles}") == figures("moves.csv")


@pytest.mark.parametrize("flags", ["", "--pairs 8", "--skip-bad-games"])
def test_a_round_that_means_a_turn_is_not_taken_for_a_game(moves, flags):
    log = moves[moves.game == 0].drop(columns="game").rename(columns={"turn": "round"})
    assert "pass --columns turn=round" in cardlab(f"fit {saved_as(log)} {flags}", 2).stderr


def test_an_outcome_column_does_not_name_a_run(moves):
    is_match = moves.groupby(["game", "turn"]).card.transform("nunique") == 1
    log = moves.assign(outcome=is_match.map({True: "found", False: "no luck"}))
    assert figures(saved_as(log)) == figures("moves.csv")


@pytest.mark.parametrize("column", ["result", "outcome"])
def test_success_and_fail_mark_the_matches(moves, column):
    is_match = moves.groupby(["game", "turn"]).card.transform("nunique") == 1
    log = moves.assign(**{column: is_match.map({True: "Success", False: "fail"})})
    assert figures(saved_as(log)) == figures(saved_as(log.drop(columns="card")))
    assert figures("log.csv") == figures("moves.csv")


def test_any_text_names_a_place(moves):
    for names in (
        moves.place.map("tile #{}".format),
        moves.place // 2 + 0.1 + moves.place % 2 / 10,
    ):
        (named,), (numbered,) = figures(saved_as(moves.assign(place=names))), figures("moves.csv")
        assert named == numbered


def test_bad_games_are_all_listed_or_else_left_out(moves):
    # Each person's games are numbered from 0, so a fault must not spoil another's game 1.
    other = moves.assign(player=2)
    bad = moves.drop(index=[moves.index[moves.game == 1][3], moves.index[moves.game == 4][0]])
    log = saved_as(pd.concat([bad, other]))
    (line,) = cardlab(f"fit {log}", 2).stderr.splitlines()
    assert line.count("log.csv:") == 2 and line.endswith(
        "--skip-bad-games leaves out these 2 games"
    )
    assert cardlab(f"fit {log} {FIT} --skip-bad-games").stderr.count("the game is left out") == 2
    sound = saved_as(pd.concat([moves[~moves.game.isin([1, 4])], other]), "sound.csv")
    assert figures(f"{log} --skip-bad-games") == figures(sound)


def test_a_bad_game_of_two_is_left_out_for_both():
    both = moves_of("-p decay:half_life=3 -p none --pairs 8 -n 4").astype({"place": object})
    sound = saved_as(both[both.game != 1], "sound.csv")
    both.loc[both.index[(both.game == 1) & (both.player == 1)][0], "place"] = "?"
    assert figures(f"{saved_as(both)} --skip-bad-games --pairs 8") == figures(sound)


def test_only_ten_bad_games_are_listed():
    moves = moves_of("-p decay --pairs 4 -n 30")
    line = cardlab(f"fit {saved_as(moves.assign(card=1))}", 2).stderr
    assert line.count("log.csv:") == 10 and "and 20 more" in line


def test_a_gap_in_the_count_of_flips_is_named_as_the_cause(moves):
    log = moves[moves.game == 0].assign(turn=lambda game: game.index + 1).drop(index=4)
    error = cardlab(f"fit {saved_as(log)}", 2).stderr
    assert error.startswith(
        "error: log.csv:6: turn goes from 4 to 6, so a flip is missing, and then"
    )


def test_unfinished_games_take_the_size_of_the_finished_ones(moves):
    cut = moves[(moves.game != 3) | (moves.turn < 5)]
    assert figures(saved_as(cut)) == figures("log.csv --pairs 8")
    larger = moves_of("-p decay --pairs 9 -n 1").assign(game=7)
    assert "--pairs N" in cardlab(f"fit {saved_as(pd.concat([cut, larger]))}", 2).stderr


def test_a_game_that_was_quit_has_the_size_that_its_log_states():
    def quit_game(places):
        return pd.DataFrame({"pairs": 12, "place": places, "card": list("abaabb")})

    # The first leaves no gap among its places, and so looks like a whole game of two pairs.
    assert figures(saved_as(quit_game([0, 1, 0, 2, 1, 3]))) == figures(
        saved_as(quit_game([0, 1, 0, 2, 1, 9]))
    )


def test_it_says_who_is_taken_for_whom(moves):
    nameless = moves.drop(columns="player")
    files = " ".join(saved_as(nameless[nameless.game % 2 == at], f"{at}.csv") for at in (0, 1))
    assert "2 logs name no player" in cardlab(f"fit {files} {FIT}").stderr
    fits = document(f"fit {files} {FIT} --columns player=file")["results"]
    assert [(fit["player"], fit["games"]) for fit in fits] == [("0.csv", 3), ("1.csv", 3)]
    log = saved_as(moves.assign(player=moves.game.map(lambda game: ["Bob", "bob"][game % 2])))
    assert '"Bob" and "bob" are taken for two people' in cardlab(f"fit {log} {FIT}").stderr


def test_python_fits_data_frames(moves):
    wanted = package.fit("moves.csv", models="decay").models
    assert package.fit(moves, models="decay").models.equals(wanted)
    parts = [
        moves[moves.game < 3].set_index("game"),
        moves[moves.game >= 3].rename(columns={"card": "pic"}),
    ]
    assert package.fit(parts[1], models="decay", columns={"card": "pic"}).models.games[0] == 3
    assert package.fit([parts[0], moves[moves.game >= 3]], models="decay").models.equals(wanted)


@pytest.mark.parametrize(
    "flags, says",
    [
        ("--watch mover", "expected COLUMN=VALUE"),
        ("--skip plaier=1", 'did you mean "player"'),
        ("--columns place=tile", '--columns: unknown column "tile"'),
        ("--columns tile=place", 'unknown role "tile"'),
        ("--watch player=1", "no turn to fit"),
        ("--skip player=1", "every game is left out"),
    ],
)
def test_flags_that_do_not_fit_the_log_are_refused_in_one_line(moves, flags, says):
    (line,) = cardlab(f"fit moves.csv {flags}", 2).stderr.splitlines()
    assert says in line
