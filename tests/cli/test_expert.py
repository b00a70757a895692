"""The shipped expert, and networks that users train."""

import json
import os
import shutil
import signal
from pathlib import Path

import pytest

from program import ROOT, cardlab, result, start, wait_until

SHIPPED = ROOT / "data/networks/official-two.json"


def share(words, games):
    """The interval of the first player's win share."""
    played = result(f"uno {words} -n {games} --seating rotate --confidence 0.999")
    return played["players"][0]["win_share_ci"]


@pytest.mark.parametrize(
    "table, games, least",
    [
        ("-p perfect:strategy=expert -p perfect", 300_000, 0.538),
        ("-p perfect:strategy=expert -p perfect:copies=3", 60_000, 0.25),
        ("-p perfect:strategy=expert -p none:strategy=random", 60_000, 0.725),
        ("-p none:strategy=expert -p none", 20_000, 0.5),
        ("-p perfect:strategy=expert -p none:strategy=expert", 20_000, 0.5),
        ("-p decay:strategy=expert -p decay --rules house", 20_000, 0.5),
        ("-p perfect:strategy=expert -p perfect --rules official:must_play=off", 20_000, 0.538),
    ],
)
def test_the_expert_is_strong(table, games, least):
    assert share(table, games)[0] > least


@pytest.mark.parametrize("players", [2, 4])
def test_experts_who_may_draw_do_not_stall(players):
    def games(rules):
        return result(f"uno -p perfect:strategy=expert,copies={players} -n 2000 --rules {rules}")

    assert (
        games("official:must_play=off")["turns"]["mean"] < 1.5 * games("official")["turns"]["mean"]
    )
    assert games("house:must_play=off")["unfinished_rate"] == 0


def test_training_beats_smart_from_nothing():
    trained = cardlab("train uno --players 2 -n 1.5e5 -o own.json")
    assert "against 1 smart" in trained.stderr and "network=own.json" in trained.stdout
    assert share("-p perfect:strategy=expert,network=own.json -p perfect", 40_000)[0] > 0.51


def test_training_gives_the_same_bytes_on_any_threads():
    train = "train uno --players 2,5 --rules house --rules official:must_play=off -n 2000"
    for name, flags in [("a", "-j 1"), ("b", "-j 3"), ("c", "-j 3 --seed 2")]:
        cardlab(f"{train} {flags} -o {name}")
    assert Path("a").read_bytes() == Path("b").read_bytes() != Path("c").read_bytes()


def test_interrupted_training_keeps_its_network_and_can_go_on():
    training = start("cardlab train uno -n 1e10 -o own.json --progress")
    assert training.stderr.read(1)
    training.send_signal(signal.SIGINT)
    assert "-o own.json --progress --resume\n" in training.communicate()[1]
    assert training.returncode == 130
    assert 0 < json.loads(Path("own.json").read_text())["training"]["games"] < 1e10
    cardlab("train uno -n 600 --from own.json -o more.json")
    cardlab("uno -p none:strategy=expert,network=more.json -p none -n 100")


def kill_training(words):
    """Kills the training once own.json has been saved anew."""
    path = Path("own.json")
    before = path.exists() and path.read_bytes()
    training = start(f"cardlab {words} -o own.json -j 1 -q")
    wait_until(lambda: path.exists() and path.read_bytes() != before, "a checkpoint")
    training.kill()
    training.communicate()


def test_killed_training_resumes_to_the_same_bytes():
    # How many games outlast a checkpoint depends on the machine.
    kill_training("train uno --players 2,3 -n 1e10")
    games = 5 * json.loads(Path("own.json").read_text())["training"]["games"]
    Path("own.json").unlink()
    train = f"train uno --players 2,3 -n {games}"
    kill_training(train)
    cardlab("uno -p none:strategy=expert,network=own.json -p none -n 100")
    assert json.loads(Path("own.json").read_text())["training"]["games"] < games

    resumed = cardlab(f"{train} -o own.json --resume -q").stdout
    whole = cardlab(f"{train} -o whole.json --resume -q").stdout
    assert Path("own.json").read_bytes() == Path("whole.json").read_bytes()
    assert "checkpoint" not in Path("own.json").read_text()
    assert resumed == whole.replace("whole.json", "own.json")


def test_resuming_finished_training_changes_nothing():
    train = "train uno -n 600 -o own.json"
    printed, content = cardlab(train).stdout, Path("own.json").read_bytes()
    assert cardlab(f"{train} --resume").stdout == printed
    assert "another --games, 600" in cardlab("train uno -n 700 -o own.json --resume", 2).stderr
    assert Path("own.json").read_bytes() == content


def test_resuming_refuses_other_settings_and_a_damaged_checkpoint():
    Path("deck.csv").write_text("wild,4\nred 7,20\nblue 7,20\n")
    shutil.copy(SHIPPED, "own.json")
    train = "train uno -n 1e10 --deck deck.csv --from own.json"
    kill_training(f"{train} --force")
    kill_training(f"{train} --resume")
    kill_training(f"{train.removesuffix(' --from own.json')} --resume")
    text = Path("own.json").read_text()

    def refusal(flags=""):
        before = Path("own.json").read_text()
        message = cardlab(f"{train} -o own.json --resume {flags}", 2).stderr
        assert Path("own.json").read_text() == before
        return message

    assert "another --seed" in refusal("--seed 2")
    assert "another --rules" in refusal("--rules house")
    for damage in (list.reverse, list.pop):
        damage((damaged := json.loads(text))["checkpoint"]["state"]["numbers"])
        Path("own.json").write_text(json.dumps(damaged))
        assert "checkpoint is damaged" in refusal()
    Path("deck.csv").write_text("wild,4\nred 7,20\nblue 8,20\n")
    assert "deck file has changed" in refusal()


def test_a_checkpoint_is_not_read_in_the_encoding_of_the_deck():
    Path("deck.csv").write_text("wild,4\nred 7,20\nblue 7,20\n", "utf-16le")
    train = "train uno -n 600 --deck deck.csv --encoding utf-16le -o own.json --resume"
    assert cardlab(train).stdout == cardlab(train).stdout


def test_a_pipe_gets_one_network_and_no_checkpoint():
    os.mkfifo("pipe")
    training = start("cardlab train uno -n 1e10 -o pipe --progress")
    with open("pipe") as pipe:
        assert training.stderr.read(1)
        training.send_signal(signal.SIGINT)
        assert "checkpoint" not in json.load(pipe)
    assert "--resume" not in training.communicate()[1]


def test_training_spares_a_file_that_is_there():
    Path("own.json").write_text("mine")
    assert "--force" in cardlab("train uno -n 100 -o own.json", code=2).stderr
    assert Path("own.json").read_text() == "mine"


def play_with(text, code=0):
    Path("own.json").write_bytes(text)
    table = "uno -p perfect:strategy=expert,network=own.json,name=x -p none -n 500 --format csv"
    return cardlab(table, code=code)


def test_a_network_saved_again_by_other_tools_plays_the_same():
    text = SHIPPED.read_text()
    again = json.dumps(json.loads(text), indent=1, sort_keys=True).replace("\n", "\r\n")
    assert play_with(again.encode("utf-16")).stdout == play_with(text.encode()).stdout


@pytest.mark.parametrize(
    "damage, cause",
    [
        (lambda file: file["weights"]["score"][0].reverse(), "checksum"),
        (lambda file: file["weights"].pop("kind"), "checksum"),
        (lambda file: file["weights"]["kind"].pop(), "damaged at kind"),
        (lambda file: file.update(knows_drawing=True), "checksum"),
        (lambda file: file.update(format=2), "upgrade cardlab"),
        (lambda file: file.clear(), "no network"),
    ],
)
def test_a_damaged_network_is_refused(damage, cause):
    file = json.loads(SHIPPED.read_text())
    damage(file)
    assert cause in play_with(json.dumps(file).encode(), code=2).stderr


def test_half_a_network_is_refused():
    assert "cut short" in play_with(SHIPPED.read_bytes()[:5000], code=2).stderr


def test_training_from_python():
    import cardlab as package

    rules = ["official", "house"]
    assert "house" in package.train("uno", players=3, rules=rules, games=600, out="own.json")
    assert json.loads(Path("own.json").read_text())["training"]["rules"] == rules
    package.train("uno", rules=[{"stack": "any"}, "house"], from_="own.json", games=9, out="more")
    training = json.loads(Path("more").read_text())["training"]
    assert training["rules"] == ["official:stack=any", "house"] and training["from"]
