"""Print the tables of docs/performance.md. Each ratio is the median of alternating runs."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 7
PYTHON_READER = (
    "import csv, sys\nfor row in csv.reader(open(sys.argv[1])): [int(cell) for cell in row]"
)
GROWTH = [
    ("flip_2_perfect_490_pairs", "flip_2_perfect"),
    ("flip_mixed_490_pairs", "flip_mixed"),
    ("uno_10_random", "uno_2_random"),
    ("uno_10_smart_decay", "uno_2_smart_decay"),
]


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def time_ratio(first: list[str], second: list[str]) -> str:
    return f"{statistics.median(seconds(first) / seconds(second) for _ in range(ROUNDS)):.2f}"


def peak_megabytes(command: list[str], feeder: list[str] | None = None) -> str:
    with subprocess.Popen(feeder or ["true"], stdout=subprocess.PIPE) as source:
        report = subprocess.run(
            ["/usr/bin/time", "-f", "%M", *command],
            check=True,
            stdin=source.stdout,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
    return f"{int(report.stderr.split()[-1]) / 1024:.0f}"


def job_figures(builds: list[Path]) -> list[dict[str, list[dict[str, float]]]]:
    """For each build and job, what Google Benchmark measured in each round."""
    figures: list[dict[str, list[dict[str, float]]]] = [{} for _ in builds]
    for _ in range(ROUNDS):
        for build, jobs in zip(builds, figures):
            output = subprocess.check_output(
                [build / "cardlab_bench", "--benchmark_format=json", "--benchmark_min_time=0.1"],
                stderr=subprocess.DEVNULL,
            )
            for case in json.loads(output)["benchmarks"]:
                jobs.setdefault(case["name"].removeprefix("job/"), []).append(case)
    return figures


def whole_runs(cardlab: str, scratch: Path) -> dict[str, str]:
    def command(words: str) -> list[str]:
        return [cardlab, *words.split(), "-q"]

    log = scratch / "log.csv"
    with log.open("w") as file:
        subprocess.run(command("deal --cards 52 -n 5e5"), stdout=file, check=True)
    figures = {
        "Time on one thread over time on two": time_ratio(
            command("flip -n 1e6 -j 1"), command("flip -n 1e6 -j 2")
        ),
        "Time for 1,000 results of 1,000 games over one of a million": time_ratio(
            command("flip -n 1000 --seed {s} --sweep s=1:1000:1 --format json"),
            command("flip -n 1e6 --format json"),
        ),
        "Time for Python's csv and int() to read a log over `audit` with every test": time_ratio(
            [sys.executable, "-c", PYTHON_READER, str(log)], [*command("audit"), str(log)]
        ),
    }
    for job in ("flip", "uno", "shuffle"):
        figures[f"Peak MB of `{job}` at 1e6, 1e7"] = ", ".join(
            peak_megabytes(command(f"{job} -n {count}")) for count in ("1e6", "1e7")
        )
    figures["Peak MB of `audit` at 2e6, 2e7 rows"] = ", ".join(
        peak_megabytes(command("audit -"), command(f"deal --cards 13 -n {rows}"))
        for rows in ("2e6", "2e7")
    )
    return figures


def print_table(title: str, builds: list[Path], columns: list[dict[str, str]]) -> None:
    print(f"\n| {title} |", *(f"{build.name} |" for build in builds))
    print("|---|" + "---|" * len(builds))
    for row in columns[0]:
        print(f"| {row} |", *(f"{column[row]} |" for column in columns), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "builds", nargs="+", type=Path, help="folders with cardlab and cardlab_bench"
    )
    builds = parser.parse_args().builds
    measured = job_figures(builds)
    print_table(
        "Thousands a second, one thread",
        builds,
        [
            {
                job: f"{max(case['items_per_second'] for case in cases) / 1000:,.0f}"
                for job, cases in jobs.items()
            }
            for jobs in measured
        ],
    )
    print_table(
        "Time per turn",
        builds,
        [
            {
                f"{large} over {small}": "{:.2f}".format(
                    statistics.median(
                        a["per_turn"] / b["per_turn"] for a, b in zip(jobs[large], jobs[small])
                    )
                )
                for large, small in GROWTH
            }
            for jobs in measured
        ],
    )
    with tempfile.TemporaryDirectory() as scratch:
        print_table(
            "Whole runs",
            builds,
            [whole_runs(str(build / "cardlab"), Path(scratch)) for build in builds],
        )


if __name__ == "__main__":
    main()
