import re

from program import ROOT

ROWS = ["core", "cards stats", "shuffle memory", "flip uno audit", "run", "report", "cli"]


def test_a_room_includes_only_rooms_above_it():
    row_of = {room: row for row, rooms in enumerate(ROWS) for room in rooms.split()}
    for room, row in row_of.items():
        paths = [
            *(ROOT / "src" / room).rglob("*.cpp"),
            *(ROOT / "include/cardlab" / room).rglob("*.hpp"),
        ]
        assert paths
        for path in paths:
            for included in re.findall(r'#include "cardlab/(\w+)/', path.read_text()):
                assert included == room or row_of[included] < row, f"{path} includes {included}"
