"""The global random generators of Python and NumPy, which each game seeds."""

import random
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any


def global_generators() -> dict[str, Any]:
    """The generators behind functions such as random.choice, by module. Each game seeds them."""
    modules = {name: sys.modules.get(name) for name in ("random", "numpy.random")}
    return {name: module.random.__self__ for name, module in modules.items() if module}


class NumpySeeder:
    """An import hook that seeds numpy.random as it is loaded, which may be in the middle of a game.

    Importing NumPy ahead of time would slow the start of every bot that has no use for it.
    """

    seed = 0

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "numpy.random" else None
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_seed(module: ModuleType) -> None:
                load(module)
                module.seed(self.seed)

            setattr(spec.loader, "exec_module", load_and_seed)
        return spec


NUMPY_SEEDER = NumpySeeder()


def seed_generators(seed: int) -> None:
    random.seed(seed)
    NUMPY_SEEDER.seed = seed % 2**32
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(NUMPY_SEEDER.seed)
    elif NUMPY_SEEDER not in sys.meta_path:
        sys.meta_path.insert(0, NUMPY_SEEDER)
