"""A report's tables as text: for the terminal, Markdown, LaTeX and CSV."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from pytest_genplan.files import write_text
from pytest_genplan.reporting.annotations import annotations
from pytest_genplan.reporting.cases import case_table
from pytest_genplan.reporting.guard import unguarded
from pytest_genplan.reporting.layout import Cell, Row, Table
from pytest_genplan.reporting.prices import read_prices
from pytest_genplan.reporting.report import Report
from pytest_genplan.reporting.scores import score_programs
from pytest_genplan.reporting.tables import build_tables, describe_conditions, describe_gap
from pytest_genplan.wording import one_line

FORMATS = ("terminal", "markdown", "latex", "csv", "github")

# Beyond CommonMark's marks, GitHub reads tables, formulas, emoji, mentions and bare addresses.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&|~#$@]|:(?! )|(?<=www)\.", re.IGNORECASE)
_LATEX = str.maketrans(
    {mark: "\\" + mark for mark in "&%$#_{}"}
    | {mark: "{" + mark + "}" for mark in "[]*"}  # At a row's start, `\\` would take them.
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
    }
)


def format_report(report: Report, format: str, project: Path) -> str:
    """The text for one of `FORMATS`, with its last newline. `project` may hold prices."""
    if format == "github":
        return "".join(f"{line}\n" for line in annotations(report))
    tables = build_tables(report, read_prices(project))
    preface = [describe_gap(report)] if report.partial else []
    preface.append(f"Run with {describe_conditions(report)}.")
    preface += map(str, report.remarks_in_brief())
    if report.max_cost_increase is not None:
        preface += unguarded(report, score_programs(report))
    if format == "csv":
        tables.append(case_table(report))
    return format_tables(preface, tables, format)


def write_cases(path: Path, report: Report) -> None:
    table = case_table(report)
    write_text(path, _csv_rows([tuple(map(str, table.columns)), *table.rows]))


def format_tables(preface: Sequence[str], tables: Sequence[Table], format: str) -> str:
    render, remark = _RENDERERS[format]
    blocks = [*map(remark, preface)] if remark else []
    return "\n\n".join([*blocks, *map(render, tables)]) + "\n"


def _plain(text: str) -> str:
    return one_line(text, 2000)


def _texts(row: Row, escape: Callable[[str], str], nothing: str = "-") -> list[str]:
    """Only strings are escaped, since numbers never come from the user."""

    def show(cell: Cell) -> str:
        return nothing if cell is None else escape(cell) if isinstance(cell, str) else str(cell)

    return [show(cell) for cell in row]


def _tabulate(table: Table, heads: Sequence[str], rows: Iterable[Sequence[str]], style: str) -> str:
    from tabulate import tabulate

    sides = ["right" if numeric else "left" for numeric in table.numeric]
    return tabulate(list(rows), heads, style, disable_numparse=True, colalign=sides)


def _terminal(table: Table) -> str:
    heads = [
        f"{_plain(column.group)}\n{_plain(column.name)}" if table.groups else _plain(column.name)
        for column in table.columns
    ]
    body = _tabulate(table, heads, (_texts(row, _plain) for row in table.all_rows), "simple")
    return "\n".join([_plain(table.title), body, *map(_plain, table.notes)])


def _markdown_text(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", _plain(text))


def _markdown(table: Table) -> str:
    heads = [_markdown_text(str(column)) for column in table.columns]
    rows = [_texts(row, _markdown_text) for row in table.rows]
    if table.footer:
        rows.append([text and f"**{text}**" for text in _texts(table.footer, _markdown_text, "")])
    body = _tabulate(table, heads, rows, "pipe")
    notes = [" ".join(map(_markdown_text, table.notes))] if table.notes else []
    return "\n\n".join([f"### {_markdown_text(table.title)}", body, *notes])


def _latex_text(text: str) -> str:
    return _plain(text).translate(_LATEX)


def _latex(table: Table) -> str:
    """tabulate has no headings over several columns, and leaves `[` and `|` unescaped."""

    def line(texts: Iterable[str]) -> str:
        return " & ".join(texts) + r" \\"

    groups = [rf"\multicolumn{{{n}}}{{c}}{{{_latex_text(name)}}}" for name, n in table.groups]
    footer = [r"\midrule", line(_texts(table.footer, _latex_text, ""))] if table.footer else []
    return "\n".join(
        [
            r"\begin{table}",
            r"\centering",
            rf"\caption{{{_latex_text(' '.join([table.title + '.', *table.notes]))}}}",
            rf"\begin{{tabular}}{{{''.join('r' if each else 'l' for each in table.numeric)}}}",
            r"\toprule",
            *([line(groups)] if groups else []),
            line(_latex_text(column.name) for column in table.columns),
            r"\midrule",
            *(line(_texts(row, _latex_text, "--")) for row in table.rows),
            *footer,
            r"\bottomrule",
            r"\end{tabular}",
            r"\end{table}",
        ]
    )


def _csv_text(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, and some split cells at `;`."""
    return re.sub(r'(^|;)(?=[\s"]*[=+\-@])', r"\1'", _plain(text))


def _csv(table: Table) -> str:
    """Every row starts with the title, so that one table can be picked from the file."""
    rows: list[Row] = [("table", *map(str, table.columns))]
    rows += [(table.title, *row) for row in table.all_rows]
    return _csv_rows(rows).removesuffix("\n")


def _csv_rows(rows: Iterable[Row]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(_texts(row, _csv_text, "") for row in rows)
    return text.getvalue()


# How to write a table, and a remark outside the tables.
_RENDERERS: dict[str, tuple[Callable[[Table], str], Callable[[str], str] | None]] = {
    "terminal": (_terminal, _plain),
    "markdown": (_markdown, _markdown_text),
    "latex": (_latex, lambda text: f"% {_latex_text(text)}"),
    "csv": (_csv, None),
}
