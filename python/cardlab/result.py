"""A run's results, as loaded from the folder that the program wrote."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import display, tables
from .earlier_releases import with_conclusions

if TYPE_CHECKING:
    import pandas as pd

    from .plots.gallery import Gallery


class Result:
    """Each CSV file of the run is a DataFrame of that name, such as `players` or `tests`."""

    def __init__(self, document: dict[str, Any], files: dict[str, bytes]) -> None:
        self.json = document
        """All of result.json."""
        self._files = files

    @property
    def tables(self) -> list[str]:
        """The names of the tables that this run has."""
        return list(self._files)

    @property
    def complete(self) -> bool:
        return bool(self.json["complete"])

    @property
    def verdict(self) -> str:
        """For a single audit or shuffle: no bias found, inconclusive, biased or broken."""
        verdicts = [each["verdict"] for each in self.json["results"] if "verdict" in each]
        if len(verdicts) != 1:
            raise AttributeError
        return str(verdicts[0])

    @property
    def conclusion(self) -> str:
        """The sentence that sums up a single result, as the terminal prints it."""
        if len(self.json["results"]) != 1:
            raise AttributeError
        return str(with_conclusions(self.json)["results"][0]["conclusion"])

    @property
    def decision(self) -> str | None:
        """For a single result under `decide=`: ahead, behind, level, or None if undecided."""
        if len(self.json["results"]) != 1:
            raise AttributeError
        decision: str | None = self.json["results"][0].get("decision")
        return decision

    @property
    def balances(self) -> list[dict[str, Any]]:
        """What each search of `balance=` found, as in result.json."""
        return list(self.json.get("balances", []))

    def plot(self) -> "Gallery":
        """A list of the matplotlib figures that the run's page shows."""
        from .plots import gallery, series

        return gallery.figures_for(series.run_of(self.json))

    def report(self, path: str | os.PathLike[str]) -> None:
        """Writes the run's page, as one HTML file whose title is the file's name."""
        import matplotlib

        from .plots import page, series

        with matplotlib.rc_context():
            page.write(series.run_of(self.json), Path(path), Path(path).stem)

    def __getattr__(self, name: str) -> "pd.DataFrame":
        if name.startswith("_"):
            raise AttributeError(name)
        if name == "verdict":
            raise AttributeError(
                "only a single audit or shuffle has one verdict; see tests.verdict"
            )
        if name == "decision":
            raise AttributeError("only a single result has one decision; see decisions.decision")
        if name == "conclusion":
            raise AttributeError(
                "only a single result has one conclusion; print the result to see all of them"
            )
        if name not in self._files:
            raise AttributeError(
                f"this run has no {name!r}; its tables are {', '.join(self.tables)}"
            )
        self.__dict__[name] = tables.read(self._files[name], self.json)
        return self.__dict__[name]

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self._files})

    def __repr__(self) -> str:
        return display.as_text(self)

    def _repr_html_(self) -> str:
        return display.as_html(self)
