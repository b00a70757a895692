"""The manual's commands are run, and what it shows is checked."""

import re
import sys

import pytest

from program import ROOT, blocks, cardlab, run, run_commands

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if blocks(page, "sh") and page.name != "extending.md"],
    ids=lambda page: page.name,
)
def test_commands_run_and_print_what_is_shown(page):
    output = run_commands(page)
    for shown in blocks(page, "text"):
        assert shown in output


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_python_examples_run(page):
    for code in blocks(page, "python"):
        assert run(f"{sys.executable} -", input=code).stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_scripts_exist(page):
    for target in re.findall(r"\w\]\(([^)#]+)", page.read_text()):
        # Only the manual is installed beside itself.
        assert (page.parent / target).exists() and not target.startswith("..")
    named = r"\bscripts/[\w.-]*\w|(?<=`)(?:data|bench|examples)/[\w./-]*(?=`)"
    for path in re.findall(named, page.read_text()):
        assert (ROOT / path).exists()


def names_flag(text, flag):
    return re.search(rf"(?<![\w-]){flag}(?![\w-])", text) is not None


def test_a_longer_flag_does_not_stand_for_a_shorter_one():
    assert names_flag("`--game N`", "--game")
    assert not names_flag("`--games N` and `--game-log`", "--game")


def test_every_flag_is_in_the_manual():
    manual = (ROOT / "docs/commands.md").read_text()
    for command in ("run", "audit", "merge", "deal", "replay"):
        for flag in re.findall(
            r"^  (?:-., |    )(--[a-z-]+)", cardlab(f"{command} --help").stdout, re.M
        ):
            assert names_flag(manual, flag), flag


def test_every_flag_of_play_and_fit_is_in_their_page():
    manual = (ROOT / "docs/fit.md").read_text()
    for command in ("play", "fit"):
        shown = cardlab(f"{command} --help").stdout
        for letter, flag in re.findall(r"^  (?:(-.), |    )(--[a-z-]+)", shown, re.M):
            is_general = flag in ("--quiet", "--progress", "--program-timeout")
            is_named = names_flag(manual, flag) or (letter and names_flag(manual, f"`{letter}"))
            assert is_general or is_named, flag


def test_the_manual_shows_the_example_plug_ins_as_they_are():
    shown = blocks(ROOT / "docs/extending.md", "cpp")
    for path in (ROOT / "examples/plugins").glob("*.hpp"):
        assert any(code.partition("\n")[2] == path.read_text() for code in shown), path
