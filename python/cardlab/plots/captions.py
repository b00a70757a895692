"""The words under a figure: what was sampled, and whether the figure shows only noise."""

from collections.abc import Sequence

from ..document import Json
from ..labels import counted

IDENTICAL_PLAYERS = "The players are identical, so any difference between them is noise."
NO_TEST_REJECTED = "No test of these counts rejected, so any pattern here may be only noise."


def even_seats(result: Json) -> str:
    if result["config"]["exact"]:
        return "The seats are exactly even."
    return "The seats are within chance of even, so any pattern here may be only noise."


def sample_text(results: Sequence[Json]) -> str:
    noun = "shuffle" if "shuffles" in results[0] else "game"
    counts = [result[f"{noun}s"] for result in results]
    if None in counts:
        return "exact"
    text = counted(max(counts), noun)
    if min(counts) < max(counts):
        text = f"{min(counts):,} to {text}"
    unfinished = max(result.get("unfinished_rate", 0) for result in results)
    several = len(results) > 1
    return (
        text
        + " each" * several
        + f", {'up to ' * several}{unfinished:.1%} unfinished" * (unfinished > 0)
    )


def sample_caption(results: Sequence[Json]) -> str:
    """The sample size, and whichever of deck, seating and seed the results share."""
    if results[0]["kind"] == "fit":
        return sample_text(results)

    def parts(config: Json) -> list[str]:
        deck, seating = config["deck"], config.get("seating")
        is_named = deck["name"] != "inferred" and not deck["name"][0].isdigit()
        return [
            f"{deck['name']} ({deck['cards']} cards)"
            if is_named
            else deck["name"].replace("inferred", f"{deck['cards']} cards"),
            "duplicate deals" if seating == "rotate" else f"{seating} seating" * bool(seating),
            f"seed {config['seed']}" if "seed" in config and "log" not in config else "",
        ]

    columns = zip(*(parts(result["config"]) for result in results))
    shared = [column[0] for column in columns if column[0] and len(set(column)) == 1]
    return " · ".join([sample_text(results), *shared])
