"""The page and the spreadsheet that a command of the lab may write besides what it prints."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from fourcrowns.cli import common
from fourcrowns.lab import extras
from fourcrowns.lab.analysis.statistics import Figures
from fourcrowns.lab.run.rows import Row, as_csv
from fourcrowns.packs import files

Report = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Write findings and charts as one web page.")
]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the figures as a table.")]


@dataclass(frozen=True)
class Outputs:
    report: Path | None
    csv: Path | None
    as_json: bool = False

    def check(self, inputs: Iterable[Path | None]) -> None:
        """Before any game is played."""
        files.check_apart([self.report, self.csv], inputs)
        files.check_format(self.report, ".html")
        files.check_format(self.csv, ".csv")
        if self.report:
            extras.require("lab", "--report")
        for path in filter(None, (self.report, self.csv)):
            files.check_writable(path)

    def hand_over(
        self,
        result: Figures,
        show: Callable[[Figures], None],
        template: str,
        table: Callable[[Figures], Iterable[Row]],
    ) -> None:
        try:
            if self.as_json:
                print(json.dumps(result, indent=2))
            else:
                show(result)
        finally:  # even if the reader has gone, as `head` does
            if self.csv:
                # Without the mark, Excel misreads accents.
                files.write(self.csv, "\ufeff" + as_csv(table(result)))
            if self.report:
                from fourcrowns.lab.report.page import render_result

                files.write(self.report, render_result(template, result))
        for path in filter(None, (self.report, self.csv)):
            common.say(f"Wrote {path}")
