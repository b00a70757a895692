"""Print the tables of docs/performance.md. Each ratio is the median of alternating runs."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

ROUNDS = 7
PYTHON_READER = (
    "import csv, sys\nfor row in csv.reader(open(sys.argv[1])): [int(cell) for cell in row]"
)
TWICE_AT_ONCE = ["sh", "-c", '"$@" & "$@" && wait $!', "sh"]
GROWTH = [
    ("flip_2_decay_490_pairs", "general/flip_2_decay"),
    ("flip_mixed_490_pairs", "general/flip_mixed"),
    ("flip_2_perfect_490_pairs", "general/flip_2_perfect"),
    ("uno_10_random", "uno_2_random"),
    ("uno_10_smart_decay", "uno_2_smart_decay"),
]
# The instruction sets that this processor has, by their flags. The baseline needs no flag.
INSTRUCTION_SETS = [
    name
    for name, flag in [("avx512", "avx512bw"), ("avx2", "avx2"), ("baseline", "")]
    if flag in Path("/proc/cpuinfo").read_text()
]
PORTABLE_JOBS = [
    "flip -n 3e5",
    "flip -p decay:copies=2 -n 2e5",
    "uno -n 1e5",
    "flip -p perfect:strategy=optimal -p decay -n 1e5",
    "uno -p perfect:slots=7,copies=4 -n 5e4",
    "uno -p perfect:strategy=expert,copies=2 -n 5e4",
    "shuffle -n 3e5",
]
DUPLICATED = [
    "uno -p perfect -p none",
    "uno -p perfect -p none:strategy=random",
    "uno -p perfect -p decay -p random -p none",
    "flip -p perfect -p decay:half_life=200",
]

EXAMPLES = Path(__file__).resolve().parents[1] / "examples/programs"
# A command, the program that it seats, a built-in player for comparison, and the program's games.
PROGRAMS = [
    ("uno -p none -p {}", "none:strategy=program,bot=uno_bot.py", "none", 10_000),
    ("uno -p none -p {}", "none:strategy=program,bot=uno_bot.js", "none", 10_000),
    ("flip -p decay -p {}", "decay:strategy=program,bot=flip_bot.py", "decay", 200),
    ("flip -p decay -p {}", "program:file=recent_memory.py", "perfect:slots=7", 300),
]

# What Google Benchmark measured of one job, in each round.
Rounds = list[dict[str, float]]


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


def measure_jobs(bench: Path) -> dict[str, Rounds]:
    jobs: dict[str, Rounds] = {}
    for _ in range(ROUNDS):
        output = subprocess.check_output(
            [bench, "--benchmark_format=json", "--benchmark_min_time=0.05"],
            stderr=subprocess.DEVNULL,
        )
        for case in json.loads(output)["benchmarks"]:
            jobs.setdefault(case["name"].removeprefix("job/"), []).append(case)
    return jobs


def median_ratio(first: Rounds, second: Rounds, figure: str) -> float:
    return statistics.median(a[figure] / b[figure] for a, b in zip(first, second))


def job_rows(jobs: dict[str, Rounds]) -> Iterator[list[str]]:
    for name, rounds in jobs.items():
        if "/" in name:
            continue
        others = [jobs.get(f"{family}/{name}") for family in ("general", "plain")]
        yield [
            name,
            f"{max(case['items_per_second'] for case in rounds) / 1000:,.0f}",
            *(
                f"{median_ratio(rounds, other, 'items_per_second'):.1f}" if other else ""
                for other in others
            ),
        ]


def portable_row(native: Path, portable: Path, job: str) -> list[str]:
    words = [*job.split(), "-j", "1", "-q"]
    return [f"`{job}`"] + [
        time_ratio(["env", f"CARDLAB_ISA={isa}", str(portable), *words], [str(native), *words])
        for isa in INSTRUCTION_SETS
    ]


def variance_gain(cardlab: Path, job: str) -> str:
    """The variance gain of duplicate deals, for the first player against the last."""

    def width(seating: str) -> float:
        words = f"{job} --seating {seating} -n 6e5 -q --format json".split()
        result = json.loads(subprocess.check_output([cardlab, *words]))["results"][0]
        low, high = result["comparisons"][len(result["players"]) - 2]["difference_ci"]
        return float(high - low)

    return f"{(width('random') / width('rotate')) ** 2:.1f}"


def program_rows(cardlab: Path) -> Iterator[list[str]]:
    def command(job: str, games: int) -> list[str]:
        words = f"{job} -n {games} -j 1 -q".split()
        return ["env", "-C", str(EXAMPLES), str(cardlab.resolve()), *words]

    for job, program, built_in, games in PROGRAMS:
        ours, plain = command(job.format(program), games), command(
            job.format(built_in), 100 * games
        )
        times = [(seconds(ours), seconds(plain)) for _ in range(ROUNDS)]
        yield [
            f"`{job.format(program)}`",
            f"{games / min(slow for slow, _ in times):,.0f}",
            f"{statistics.median(100 * slow / quick for slow, quick in times):,.0f}",
        ]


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
        "Time on two threads over that of two processes with half the games each": time_ratio(
            command("flip -n 1e6 -j 2"), [*TWICE_AT_ONCE, *command("flip -n 5e5 -j 1")]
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


def print_table(header: list[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("native", type=Path, help="a folder with cardlab and cardlab_bench")
    parser.add_argument("portable", type=Path, help="a folder with a portable cardlab")
    folders = parser.parse_args()
    cardlab = folders.native / "cardlab"

    jobs = measure_jobs(folders.native / "cardlab_bench")
    print_table(
        ["Job", "Thousands a second", "Times the general engine", "Times the baseline"],
        job_rows(jobs),
    )
    print_table(
        ["Time per turn", "Ratio"],
        (
            [f"{large} over {small}", f"{median_ratio(jobs[large], jobs[small], 'per_turn'):.2f}"]
            for large, small in GROWTH
        ),
    )
    print_table(["Table", "Games a second", "Time over a built-in player's"], program_rows(cardlab))
    with tempfile.TemporaryDirectory() as scratch:
        print_table(["Whole runs", "Figure"], whole_runs(str(cardlab), Path(scratch)).items())
    print_table(
        ["Table", "Variance at random seats over that of duplicate deals"],
        ([f"`{job}`", variance_gain(cardlab, job)] for job in DUPLICATED),
    )
    print_table(
        ["Portable time over native", *INSTRUCTION_SETS],
        (portable_row(cardlab, folders.portable / "cardlab", job) for job in PORTABLE_JOBS),
    )


if __name__ == "__main__":
    main()
