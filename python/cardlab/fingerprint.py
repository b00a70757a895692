"""A hash of an object's code and state that is the same in every process.

A pickle is unsuitable: it holds random ids, file names, line numbers and sets in any order.
"""

import hashlib
import sys
import sysconfig
import types
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .generators import global_generators

SCALAR_TYPES = (type(None), type(...), bool, int, float, complex, str, bytes)
LIBRARY_FOLDERS = (sysconfig.get_path("stdlib"), str(Path(__file__).parent))
IGNORED_MEMBERS = {"_abc_impl", "__dict__", "__weakref__", "__firstlineno__", "__slotnames__"}


def is_user_module(module_name: str | None) -> bool:
    """A user's module is hashed by its content, and a library's module by its name alone."""
    module = sys.modules.get(module_name or "")
    if module is None or module_name == "__main__":
        return True
    path = getattr(module, "__file__", None) or ""
    return bool(path) and not path.startswith(LIBRARY_FOLDERS) and "-packages/" not in path


def names_in(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from names_in(constant)


def content_of(cell: types.CellType) -> Any:
    try:
        return cell.cell_contents
    except ValueError:  # The variable has not been set yet.
        return None


def parts_of(value: Any) -> list[Any]:
    if isinstance(value, (list, tuple)):
        return list(value)
    if isinstance(value, dict):
        return [part for item in value.items() for part in item]
    if isinstance(value, types.CodeType):
        return [value.co_code, value.co_consts, value.co_names]
    if isinstance(value, types.ModuleType):
        path = Path(getattr(value, "__file__", None) or "")
        has_source = is_user_module(value.__name__) and path.is_file()
        return [value.__name__, has_source and path.read_bytes()]
    if isinstance(value, (type, types.FunctionType)) and not is_user_module(value.__module__):
        return [value.__module__, value.__qualname__]
    if isinstance(value, type):
        members = {name: each for name, each in vars(value).items() if name not in IGNORED_MEMBERS}
        return [value.__bases__, members]
    if isinstance(value, types.FunctionType):
        known = value.__globals__
        used = {name: known[name] for name in names_in(value.__code__) if name in known}
        closure = [content_of(cell) for cell in value.__closure__ or ()]
        return [value.__code__, value.__defaults__, value.__kwdefaults__, closure, used]
    if isinstance(value, (staticmethod, classmethod)):
        return [value.__func__]
    if isinstance(value, property):
        return [value.fget]
    if any(value is generator for generator in global_generators().values()):
        return []
    try:
        reduced = value.__reduce_ex__(4)
    except Exception:  # A value that cannot be pickled is hashed by its type alone.
        return [type(value)]
    if isinstance(reduced, str):
        return [reduced]
    return [list(part) if isinstance(part, Iterator) else part for part in reduced]


def names_used_by(value: Any, apart_from: list[Any]) -> set[str]:
    """The global names and attributes in all of the user's code that a value leads to."""
    seen = {id(each): each for each in apart_from}
    names: set[str] = set()
    waiting = [value]
    while waiting:
        part = waiting.pop()
        if type(part) not in SCALAR_TYPES and id(part) not in seen:
            seen[id(part)] = part
            names.update(part.co_names if isinstance(part, types.CodeType) else ())
            waiting += parts_of(part)
    return names


def fingerprint_of(value: Any) -> str:
    # Keeps each value alive, so that its id cannot be reused.
    seen: dict[int, tuple[Any, bytes]] = {}

    def digest(value: Any) -> bytes:
        if type(value) in SCALAR_TYPES:
            return repr(value).encode(errors="backslashreplace") + b","
        if id(value) not in seen:
            seen[id(value)] = value, b"cycle"
            is_set = isinstance(value, (set, frozenset))
            parts = sorted(map(digest, value)) if is_set else list(map(digest, parts_of(value)))
            whole = type(value).__name__.encode() + b"".join(parts)
            seen[id(value)] = value, hashlib.sha256(whole).digest()
        return seen[id(value)][1]

    return hashlib.sha256(digest(value)).hexdigest()[:12]
