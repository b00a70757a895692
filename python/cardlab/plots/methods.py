"""The page's description of how a run was made."""

from ..document import Json
from ..labels import as_typed
from .series import Run


def keys_text(keys: Json) -> str:
    return ", ".join(f"{key}={as_typed(value)}" for key, value in keys.items() if key != "name")


def first_deal_text(cards: list[str], most: int = 54) -> str:
    more = f" and {len(cards) - most:,} more" if len(cards) > most else ""
    return ", ".join(cards[:most]) + more


def settings_of(config: Json) -> Json:
    steps = config.get("shuffle", config.get("algorithm", []))
    logs = [config["log"]] if "log" in config else config.get("logs", [])
    return {
        "players": " and ".join(dict.fromkeys(each["spec"] for each in config.get("players", []))),
        "deck": config.get("deck", {}).get("name"),
        "log": ", ".join(log["name"] for log in logs),
        "read as": config.get("log", {}).get("format"),
        "first deal": first_deal_text(config.get("log", {}).get("first_deal", [])),
        "rules": keys_text(config.get("rules", {})),
        "shuffle": " + ".join(f"{step['name']} ({keys_text(step)})" for step in steps),
        "seating": config.get("seating"),
        "seconds a play": config.get("seconds_per_play"),
        "seed": None if logs else config.get("seed"),
    }


def shared_settings(results: list[Json]) -> str:
    first, *others = (settings_of(result["config"]) for result in results)
    shared = (
        key for key in first if first[key] and all(each[key] == first[key] for each in others)
    )
    return "; ".join(f"{key}: {as_typed(first[key])}" for key in shared)


def describe_study(group: Json) -> str:
    key = group["key"]
    scale = {"p": "The logit of p", "threshold": "The threshold"}.get(key, f"The log of {key}")
    return (
        f"The {group['model']} model has the lowest summed AIC of those with one main key. {scale}"
        " is taken to be normal among people, and SD is on that scale. The intervals are Student's,"
        " from a jackknife over people, in which a person who is in two groups counts as a pair."
        " Ratios are against the first group, with Holm's correction."
    )


def describe(results: list[Json], run: Run) -> str:
    first, config = results[0], results[0]["config"]
    settings = shared_settings(results)
    sentences = [f"Settings: {settings}."] * bool(settings)
    level = f"{100 * config.get('confidence', 0):g}%"
    if first["kind"] == "fit":
        sentences.append(
            f"The models are fitted by maximum likelihood and ranked by AIC, with {level} profile"
            " likelihood intervals."
        )
    elif "shuffles" in first:
        sentences.append(
            "The tests' p-values are corrected by Holm's method, so that a fair shuffle is called"
            f" biased with a chance of at most {config['alpha']:g}."
        )
    elif config["exact"]:
        sentences.append("The figures are exact probabilities, not samples.")
    else:
        unit = "blocks of duplicate deals" if config["seating"] == "rotate" else "games"
        sentences.append(
            f"A first place that k players share counts 1/k. The intervals are Wilson's at {level},"
            f" with the variance observed among {unit}."
        )
    if "decide" in config:
        sentences.append(
            "Play stopped once a confidence sequence decided between the first two players. Only"
            " that decision and its interval allow for the stopping."
        )
    if first["tournament"]:
        sentences.append("The ratings are Bradley and Terry's, on the Elo scale.")
    if searches := run.balances_of(first["series"]):
        sentences.append("The balance was found by bisection.")
        if seed := searches[0]["config"]["seed"]:
            sentences.append(f"Each value tried has a seed derived from seed {seed}.")
        if searches[0]["value"] is not None and not searches[0].get("jump"):
            sentences.append(f"The interval of the balance is Fieller's, at {level}.")
    return " ".join(sentences)
