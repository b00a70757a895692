"""Bots that are told each public event."""

import json
import shutil
from pathlib import Path

import pytest

import cardlab as package
from program import ROOT, cardlab, heard, replayed, result

LISTENER = "perfect:strategy=program,bot=puppet.py,events=on,name=me"


@pytest.fixture(autouse=True)
def puppet(in_empty_folder):
    shutil.copy(ROOT / "tests/cli/programs/puppet.py", ".")


def public_part(events, seat):
    """A replay as the manual says that a seat hears it."""
    for event in events:
        if event["event"] in ("game", "recall"):
            continue
        event = {key: value for key, value in event.items() if key != "recalled"}
        is_face_down = event["event"] in ("hand", "turn", "draw", "penalty", "board")
        if is_face_down and event.get("seat") != seat:
            event["count"] = len(event.pop("cards"))
        yield event


@pytest.mark.parametrize(
    "table",
    [
        "uno -p decay -p {} -p perfect --rules house:target=200",
        "uno -p decay:bluff=1,miss_call=0.5 -p {} -p none:challenge=1",
        "uno -p {} -p none --seating rotate --measures",
        "flip -p decay -p {} --pairs 6",
    ],
)
def test_a_program_hears_the_public_part_of_the_replay(table):
    table = table.format(f"{LISTENER},bot_args=log=log")
    cardlab(f"{table} -n 6 -j 1 --moves-csv moves.csv")
    games = []
    for message in heard()[1:]:
        if message.get("tell") == "start":
            games.append((message["seat"], []))
        elif message.pop("tell", None) == "event":
            games[-1][1].append(message)
    assert len(games) == 6 and len({seat for seat, _ in games}) > 1
    for index, (seat, events) in enumerate(games):
        assert events == list(public_part(replayed(f"{table} --game {index}"), seat))


@pytest.mark.parametrize("game", ["uno", "flip --pairs 6"])
def test_events_change_no_game(game):
    def games(player):
        cardlab(f"{game} -p {player},copies=2 -p decay -n 40 --games-csv g --force")
        return Path("g").read_text()

    assert games(LISTENER) == games(LISTENER.replace("events=on", "events=off"))


def test_a_question_comes_after_the_events_that_led_to_it():
    cardlab(f"uno -p {LISTENER},bot_args=log=log -p none -n 20 -j 1")
    top, questions = None, 0
    for message in heard():
        if message.get("event") in ("first_card", "play"):
            top = message["cards"][0]
        elif message.get("ask") == "play" and message["turn"] > 0:
            assert message["top"] == top
            questions += 1
    assert questions > 20


@pytest.mark.parametrize(
    "memory, cause",
    [
        ("decay:", "needs perfect"),
        ("none:", "needs perfect"),
        ("perfect:slots=200,", "without slots"),
        ("perfect:attention=0.9,", "without slots or attention"),
        ("perfect:remember=lacks,", "remember="),
    ],
)
def test_events_need_a_whole_memory(memory, cause):
    player = f"{memory}strategy=program,bot=puppet.py,events=on"
    assert cause in cardlab(f"uno -p {player} -p none -n 1", 2).stderr


class Counter(package.UnoBot):
    plays = 0

    def observe(self, event):
        assert "tell" not in event
        self.plays += event["event"] == "play"

    def play(self, view):
        return view.legal[0]


def test_observe_is_called_for_every_play():
    bots = [Counter(), Counter()]
    played = package.uno(players=[*bots, "none"], games=30, in_process=True)
    total = round(30 * played.json["results"][0]["plays"]["mean"])
    assert [bot.plays for bot in bots] == [total, total]


def test_observe_needs_a_perfect_memory_unless_it_is_turned_off():
    with pytest.raises(ValueError, match="observe"):
        package.uno(players=[package.player("decay", Counter()), "none"], games=1)
    bot = Counter()
    deaf = package.player("decay", bot, events=False)
    package.uno(players=[deaf, "none"], games=5, in_process=True)
    assert bot.plays == 0


def test_a_failure_at_the_last_event_is_noticed():
    class Late(Counter):
        def observe(self, event):
            if event["event"] == "end":
                raise KeyError("too late")

    with pytest.raises(package.RunError, match="too late"):
        package.uno(players=[Late(), "none"], games=1)


def first_seen(bot, view):
    return bot.observe(view)[0]


def decorated(method):
    return lambda *arguments: method(*arguments)


@pytest.mark.parametrize("method", [first_seen, decorated(lambda bot, view: first_seen(bot, view))])
def test_a_helper_that_is_named_observe_is_left_alone(method):
    class Older(package.UnoBot):
        play = method

        def observe(self, view):
            return view.legal

    with pytest.warns(UserWarning, match="Older calls an observe"):
        assert package.uno(players=[package.player("decay", Older()), "none"], games=5).complete


def test_a_hook_may_name_its_argument_freely_or_share_its_name():
    class Terse(Counter):
        def observe(self, e):
            super().observe(e)

    class Wrapper(Counter):
        def play(self, view):
            Counter().observe({"event": "none"})
            return view.legal[0]

    bots = [Terse(), Wrapper()]
    package.uno(players=bots, games=3, in_process=True)
    assert bots[0].plays == bots[1].plays > 0


def test_a_served_bot_that_observes_must_be_given_events():
    Path("bot.py").write_text(
        "import cardlab, json\n"
        "class Bot(cardlab.UnoBot):\n"
        "    def observe(self, event): open('last.json', 'w').write(json.dumps(event))\n"
        "    def play(self, view): return view.legal[0]\n"
        "Bot().serve()\n"
    )
    table = "uno -n 1 -p none -p perfect:strategy=program,bot=bot.py"
    assert "seat it with events=on" in cardlab(table, 1).stderr
    turns = result(f"{table},events=on")["turns"]["mean"]
    assert json.loads(Path("last.json").read_text())["turns"] == turns
