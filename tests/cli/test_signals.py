"""However a run is asked to stop, it saves what it has and says what happened."""

import fcntl
import json
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest
from program import cardlab, files_in, run, saved, start, wait_for
from signals import press_ctrl_c, wait_until_it_catches


def interrupt_before_the_csv_files(presses):
    """Presses Ctrl-C while a finished run is held up between result.json and its CSV files.

    There the run warns of the user's own experiment.json, and blocks, because its stderr is a pipe
    with room only for the line on its speed. Returns the exit code and stderr.
    """
    Path("out").mkdir(exist_ok=True)
    Path("out/experiment.json").write_text("{}")
    reader, writer = os.pipe()
    os.write(writer, b"\n" * (fcntl.fcntl(writer, fcntl.F_GETPIPE_SZ) - 50))
    words = "cardlab shuffle --cards 9 --tests position -n 60 -o out --force".split()
    with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=writer) as process:
        os.close(writer)
        with open(reader) as errors:
            wait_for("out/result.json")
            for _ in range(presses):
                press_ctrl_c(process)
                # Longer than two signals need to count as two, and than saving stays silent.
                time.sleep(0.4)
            assert process.poll() is None
            text = errors.read()
    return process.returncode, text


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGUSR1, signal.SIGUSR2, signal.SIGXCPU])
def test_a_logout_or_a_scheduler_stops_the_run_and_it_is_saved(number):
    with start("cardlab flip -n 1e12 -o out") as process:
        wait_until_it_catches(process, number)
        process.send_signal(number)
    assert process.returncode == 128 + number
    assert saved("out")["results"][0]["games"] > 0 and "players.csv" in files_in("out")


def test_under_nohup_a_logout_stops_nothing():
    with start("nohup cardlab flip -n 1e12 -o out") as process:
        wait_for("out/result.json")
        process.send_signal(signal.SIGHUP)
        process.terminate()
    assert process.returncode == 128 + signal.SIGTERM


def test_ctrl_c_in_an_idle_audit_is_no_bad_input():
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(["cardlab", "audit", "-"], **pipes) as process:
        wait_until_it_catches(process, signal.SIGINT)
        time.sleep(0.3)
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=30) == 130
        assert b"error" not in process.stderr.read()


def test_one_ctrl_c_while_a_finished_run_is_saved_interrupts_nothing():
    code, errors = interrupt_before_the_csv_files(presses=1)
    assert code == 0 and "Interrupted" not in errors
    assert "Saving positions.csv; Ctrl-C again skips" in errors
    assert os.path.exists("out/positions.csv")


def test_a_second_ctrl_c_skips_the_csv_files_and_leaves_no_older_ones():
    Path("out").mkdir()
    Path("out/positions.csv").write_text("of an older result")
    code, errors = interrupt_before_the_csv_files(presses=2)
    assert code == 130 and "skipped" in errors and "Interrupted" not in errors
    assert saved("out")["complete"] and not os.path.exists("out/positions.csv")


def test_ctrl_c_keeps_the_exact_answers_that_are_solved():
    words = "flip -p perfect:copies=4 --exact --pairs {n} --sweep n=3,4,75,74,73,72,71,70 -o out"
    with start(f"cardlab {words}") as process:
        wait_until_it_catches(process, signal.SIGINT)
        time.sleep(0.3)
        process.send_signal(signal.SIGINT)
        errors = process.communicate()[1]
    assert process.returncode == 130 and "--resume" in errors
    first, *_, last = saved("out")["results"]
    assert first["turns"]["mean"] == pytest.approx(13 / 3)
    assert last["turns"]["mean"] is None and not saved("out")["complete"]
    run("cardlab-plot out")


def test_a_saved_exact_answer_that_is_missing_or_changed_is_solved_again():
    words = "flip -p perfect:copies=2 --exact --pairs {n} --sweep n=3,4,5 -o out"
    cardlab(words)
    whole, document = files_in("out"), saved("out")
    document["results"][0]["answer"] = None
    document["results"][1]["answer"]["figures"][0] = 0.5
    Path("out/result.json").write_text(json.dumps(document))
    cardlab("merge out -o merged")
    cardlab(f"{words} --resume")
    assert files_in("out") == whole == files_in("merged")
