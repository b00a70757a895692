#!python
"""The `cardlab` command of a pip install. It becomes the program that lies inside the package."""

import os
import signal
import sys


def main() -> None:
    # Python ignores these two signals, and the program would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    # Bots can then import cardlab, even if this environment has not been activated.
    os.environ.setdefault("CARDLAB_PYTHON", sys.executable)
    # Importing the package to ask it for the program would take longer than many a run.
    for folder in sys.path:
        if os.path.isfile(program := os.path.join(folder, "cardlab", "bin", "cardlab")):
            os.execv(program, sys.argv)
    sys.exit("error: the cardlab package has lost its program; install it again")


if __name__ == "__main__":
    main()
