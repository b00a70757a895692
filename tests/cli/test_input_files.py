"""Bytes become text in one way, whichever file they are in."""

import gzip
import json
import zipfile
from pathlib import Path

import pytest

from logs import deals, write
from program import cardlab, result

DECK = "label,count\nGröße,2\nFüße,2\n"


def dealt(flags):
    return sorted(cardlab(f"deal {flags}").stdout.strip().split(","))


def test_encoding_applies_to_a_deck_and_a_guess_names_the_flag():
    Path("d.csv").write_text(DECK, encoding="cp1252")
    assert dealt("--deck d.csv --encoding windows-1252") == ["Füße"] * 2 + ["Größe"] * 2
    assert "--encoding" in cardlab("deal --deck d.csv").stderr
    assert "unknown --encoding" in cardlab("deal --encoding klingon", code=2).stderr


def test_a_saved_run_remembers_its_encoding():
    Path("d.csv").write_text(DECK, encoding="cp1252")
    first = result("shuffle --deck d.csv --encoding cp1252 -n 200 -o saved")
    assert first["config"]["deck"]["labels"] == ["Größe", "Füße"]
    assert result("run saved/experiment.json")["config"] == first["config"]


def test_an_experiment_file_is_read_in_the_named_encoding():
    plan = {"experiments": [{"kind": "shuffle", "name": "Größe", "shuffles": 10}]}
    Path("p.json").write_text(json.dumps(plan, ensure_ascii=False), encoding="cp1252")
    assert result("run p.json --encoding cp1252")["name"] == "Größe"


def test_a_log_in_a_code_page_goes_with_a_deck_in_utf8():
    Path("d.csv").write_text("猫\n狗\n鸟\n")
    Path("log").write_text("狗,猫,鸟\n鸟,狗,猫\n", encoding="gbk")
    assert result("audit log --deck d.csv --encoding gbk")["shuffles"] == 2


def test_both_spellings_of_an_accent_are_one_label():
    Path("d.csv").write_text("Andr\u00e9\nAndre\u0301\nBo\nBo\n")
    assert dealt("--deck d.csv") == ["Andr\u00e9"] * 2 + ["Bo"] * 2
    rows = deals(["Andr\u00e9", "Bo", "Cy"], 3, 9) + deals(["Andre\u0301", "Bo", "Cy"], 3, 9)
    assert result(f"audit {write(rows)}")["shuffles"] == 18


def test_gzip_is_unpacked_member_by_member():
    text = Path(write(deals(range(52), 52, 2000))).read_bytes()
    Path("log.gz").write_bytes(gzip.compress(text[:100_001]) + gzip.compress(text[100_001:]))
    assert result("audit log.gz")["tests"] == result("audit log.csv")["tests"]
    Path("d.gz").write_bytes(gzip.compress(DECK.encode("utf-16")))
    assert dealt("--deck d.gz")[-1] == "Größe"


def test_gzip_that_is_cut_or_damaged_is_named():
    packed = gzip.compress(Path(write(deals(range(52), 52, 200))).read_bytes())
    Path("cut.gz").write_bytes(packed[:-500])
    assert "the gzip data stops early" in cardlab("audit cut.gz").stderr
    Path("bad.gz").write_bytes(packed[:-8] + bytes(4) + packed[-4:])
    assert "damaged" in cardlab("audit bad.gz", code=2).stderr
    Path("d.gz").write_bytes(gzip.compress(DECK.encode())[:-4])
    assert "cut short" in cardlab("deal --deck d.gz", code=2).stderr


@pytest.mark.parametrize("command", ["audit", "fit", "deal --deck"])
def test_a_workbook_is_refused(command):
    with zipfile.ZipFile("book.xlsx", "w") as book:
        book.writestr("xl/workbook.xml", "<workbook/>")
    assert "save it as CSV" in cardlab(f"{command} book.xlsx", code=2).stderr
