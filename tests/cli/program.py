import glob
import json
import os
import re
import shlex
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CARDLAB_BUILD", ROOT / "build"))


def run(command, code=0, **options):
    done = subprocess.run(
        shlex.split(command), capture_output=True, text=True, timeout=900, **options
    )
    assert done.returncode == code, done.stderr
    return done


def cardlab(words, code=0, **options):
    return run(f"cardlab {words}", code, **options)


def start(command):
    return subprocess.Popen(
        shlex.split(command), stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )


def document(words, **options):
    return json.loads(cardlab(f"{words} --format json", **options).stdout)


def result(words, **options):
    return document(words, **options)["results"][0]


def heard(log="log"):
    """Takes the messages that programs/puppet.py logged."""
    (path,) = Path().glob(f"{log}.*")
    messages = [json.loads(line) for line in path.read_text().splitlines()]
    path.unlink()
    return messages


def replayed(words):
    return [
        json.loads(line)
        for line in cardlab(f"replay {words} --format json").stdout.split("\n")[:-1]
    ]


def saved(folder):
    return json.loads(Path(folder, "result.json").read_text())


def files_in(folder):
    """Less experiment.json, which keeps the settings as they were spelled."""
    paths = (
        path for path in Path(folder).iterdir() if path.name not in ("experiment.json", "inputs")
    )
    return {path.name: path.read_bytes() for path in paths}


def wait_until(holds, what):
    for _ in range(6000):
        if holds():
            return
        time.sleep(0.01)
    raise AssertionError(f"{what} never came")


def wait_for(pattern):
    wait_until(lambda: glob.glob(str(pattern)), pattern)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def blocks(page, language):
    return re.findall(f"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)


def run_commands(page):
    Path("page.sh").write_text("".join(blocks(page, "sh")))
    return run("bash -e -o pipefail page.sh").stdout
