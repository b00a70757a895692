"""Turns keywords into a command's flags."""

import numbers
import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any

ToText = Callable[[Any], str]


def text_of(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, numbers.Real) and not isinstance(value, numbers.Integral):
        real = float(value)
        return str(int(real)) if real.is_integer() and abs(real) < 1e15 else repr(real)
    return str(value)


def each_of(value: Any) -> list[Any]:
    """Returns the elements of an iterable, or a list of the single value."""
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def sweep_text(variable: str, values: Any, to_text: ToText) -> str:
    """A string is passed on unchanged, so "1:9:2" is a range."""
    if isinstance(values, str):
        return f"{variable}={values}"
    texts = [to_text(value) for value in each_of(values)]
    quoted = [
        '"' + text.replace('"', '""') + '"' if set(text) & set(',"') else text for text in texts
    ]
    return f"{variable}={','.join(quoted)}"


def rules_text(rules: Mapping[str, Any], default_name: str | None) -> str:
    """The key "name" picks the rules that the other keys change."""
    name = rules.get("name", default_name)
    if name is None:
        raise ValueError('here rules needs the key "name", as in {"name": "official", ...}')
    keys = ",".join(f"{key}={text_of(value)}" for key, value in rules.items() if key != "name")
    return f"{name}:{keys}" if keys else str(name)


def words_for(
    flags: list[dict[str, Any]], keywords: Mapping[str, Any], to_text: ToText
) -> list[str]:
    """Leaves validation to the program, so that Python and the shell give the same errors."""
    by_keyword = {flag["key"]: flag for flag in flags}
    by_keyword |= {flag["flag"][2:].replace("-", "_"): flag for flag in flags}
    words = []
    for keyword, value in keywords.items():
        flag = by_keyword.get(keyword.removesuffix("_"))  # as in from_, since from is reserved
        if flag is None:
            words.append(f"--{keyword.replace('_', '-')}=")
        elif value is None:
            continue
        elif flag["key"] == "sweep" and isinstance(value, Mapping):
            words += [f"--sweep={sweep_text(*axis, to_text)}" for axis in value.items()]
        else:
            if isinstance(value, Mapping):
                value = [f"{name}={to_text(each)}" for name, each in value.items()]
            texts = [to_text(each) for each in each_of(value)]
            if not texts:
                raise ValueError(f"{keyword} is an empty list")
            for text in texts if flag["repeated"] else [",".join(texts)]:
                words += [f"{flag['flag']}={text}"] if text else [flag["flag"], text]
    return words
