"""Signals a process at a known point, by what /proc says of it."""

import signal
import time
from pathlib import Path

from program import wait_until


def is_in_mask(process, mask, number):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return bool(int(status.split(f"{mask}:")[1].split()[0], 16) >> (number - 1) & 1)


def wait_until_it_catches(process, number):
    while process.poll() is None and not is_in_mask(process, "SigCgt", number):
        time.sleep(0.01)


def press_ctrl_c(process):
    """Returns once the signal is delivered, so that the next one cannot merge with it."""
    process.send_signal(signal.SIGINT)
    wait_until(lambda: not is_in_mask(process, "ShdPnd", signal.SIGINT), "the signal")
