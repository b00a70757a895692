"""The words under a figure: what was sampled, and whether the figure shows only noise."""

from collections.abc import Sequence

from ..document import Json
from ..labels import counted

IDENTICAL_PLAYERS = "The players are identical, so any difference between them is noise."
NO_TEST_REJECTED = "No test of these counts rejected, so any pattern here may be only noise."


def seats_note(results: Sequence[Json]) -> str:
    """The caption of a figure of seats, for one result or for all the results of a sweep."""
    seated = [result for result in results if result["seat_effect"]]
    if any(result["seat_effect"]["is_clear"] for result in seated):
        return seated[0]["seat_effect"]["conclusion"] if len(results) == 1 else ""
    for result in seated:
        # Under fixed seating, different players make the seats differ by more than noise.
        is_fixed = result["config"]["seating"] == "fixed"
        if is_fixed and len({player["spec"] for player in result["players"]}) > 1:
            return result["seat_effect"]["conclusion"]
    noise = "" if seated[0]["config"]["exact"] else " Any pattern here may be only noise."
    return seated[0]["seat_effect"]["conclusion"] + noise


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
