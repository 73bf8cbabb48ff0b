import csv
import io
import re
import shutil
import subprocess
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from pytest_genplan.reporting.formats import FORMATS, format_report
from pytest_genplan.reporting.report import Expectation
from pytest_genplan.settings import Shard
from pytest_genplan.wording import one_line
from tests.reporting.made_up import report, results

PLAIN = report(results("..S"), results("...", planner="ff"))
MARKS = r"[x] *a* _b_ `c` <i>d</i> | \input{e} & 5% $f$ #1 ~g~ ^ ![h](i) &amp; @j"


def named(text, **fields):
    """A report in which every name is `text`."""
    part = results("S.", text, model=text, configuration=text, stem=text, **fields)
    return report(part, validator=text)


@pytest.fixture(scope="module")
def show(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    return lambda report, format: format_report(report, format, project)


@pytest.mark.parametrize(
    ("format", "row"),
    [
        ("terminal", "ferry 3 66.7 66.7 100.0"),
        ("markdown", "| ferry | 3 | 66.7 | 66.7 | 100.0 |"),
        ("latex", r"ferry & 3 & 66.7 & 66.7 & 100.0 \\"),
        ("latex", r"\multicolumn{2}{c}{} & \multicolumn{2}{c}{f3-6} & \multicolumn{1}{c}{} \\"),
        ("csv", "table,domain,tasks,f3-6 avg,f3-6 best,ff"),
        ("csv", "Coverage of m,mean,,66.7,66.7,100.0"),
    ],
)
def test_each_format_has_the_coverage(show, format, row):
    assert row in [" ".join(line.split()) for line in show(PLAIN, format).splitlines()]


@pytest.mark.parametrize("format", FORMATS)
def test_a_partial_run_never_passes_for_whole(show, format):
    assert "partial" not in show(PLAIN, format).lower()
    assert "partial run" in show(replace(PLAIN, cases=PLAIN.cases[:2]), format).lower()
    assert "partial run" in show(replace(PLAIN, cases=()), format).lower()


@pytest.mark.parametrize("format", ["terminal", "markdown", "latex", "csv"])
def test_every_table_of_a_shard_is_marked(show, format):
    text = show(replace(PLAIN, shard=Shard(1, 2)), format)
    for title in ("Coverage of m", "Programs", "Kinds of failure", "Tokens"):
        assert f"{title} (partial run)" in text


@pytest.mark.parametrize("format", FORMATS)
def test_no_name_steers_a_terminal_or_a_log(show, format):
    text = show(named("::stop\x1b[2J\r\n::warning::a ##[error]b\u202e\x9b"), format)
    assert not re.search("[\x1b\r\u202e\x9b]", text)
    assert "##[" not in text
    commands = [line for line in text.split("\n") if line.lstrip().startswith("::")]
    assert len(commands) == (format == "github")


def test_a_name_that_looks_like_a_number_stays_as_it_is(show):
    assert "\n1e5 " in show(named("1e5"), "terminal")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.just(MARKS) | st.text(sorted(set(MARKS + "\n-=")), min_size=1).filter(str.strip))
def test_markdown_shows_names_as_they_are(show, name):
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(show(named(name), "markdown"))
    assert not [token for token in tokens if token.type in ("html_block", "fence", "code_block")]
    inlines = [token.children for token in tokens if token.type == "inline"]
    marked = [children for children in inlines if any(c.type != "text" for c in children)]
    assert ["".join(c.content for c in each) for each in marked] == ["mean", "50.0", "50.0"]
    first_cell = next(n for n, token in enumerate(tokens) if token.type == "td_open")
    assert "".join(c.content for c in tokens[first_cell + 1].children) == one_line(name)


def test_markdown_makes_no_link_formula_or_emoji_on_github(show):
    text = show(named("https://a.example www.a.example $x$ :tada:"), "markdown")
    assert r"| https\://a.example www\.a.example \$x\$ \:tada\: |" in text


def test_latex_escapes_every_special_character(show):
    row = (
        r"{[}x{]} {*}a{*} \_b\_ \textasciigrave{}c\textasciigrave{} \textless{}i\textgreater{}d"
        r"\textless{}/i\textgreater{} \textbar{} \textbackslash{}input\{e\} \& 5\% \$f\$ \#1 "
        r"\textasciitilde{}g\textasciitilde{} \textasciicircum{} !{[}h{]}(i) \&amp; @j & 2 &"
    )
    text = show(named(MARKS), "latex")
    assert f"\n{row}" in text
    assert r"\input" not in text


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex on the PATH")
def test_latex_compiles(show, tmp_path):
    (tmp_path / "paper.tex").write_text(
        "\\documentclass{article}\\usepackage{booktabs}\\begin{document}\n"
        f"{show(PLAIN, 'latex')}{show(named(MARKS), 'latex')}\\end{{document}}\n"
    )
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "paper.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "a;=1", 'a;"=1'])
def test_no_csv_cell_is_a_formula(show, name):
    for delimiter in ",;":
        rows = csv.reader(io.StringIO(show(named(name), "csv")), delimiter=delimiter)
        assert not [cell for row in rows for cell in row if re.match(r"\s*[=+\-@]", cell)]


def test_csv_keeps_commas_and_quotes(show):
    row = next(csv.DictReader(io.StringIO(show(named('a, "b"'), "csv"))))
    assert (row["domain"], row['a, "b" avg']) == ('a, "b"', "50.0")


def test_a_regression_is_an_error_on_the_programs_file(show):
    run = report(results("S.S", expected=Expectation.SOLVED, message="step 3 fails"))
    path = "synthesized/ferry/m/f3-6-run1.py"
    assert show(run, "github") == (
        f"::error file={path},title=Regression on 2 tasks in ferry::{path}"
        "%0Atask-2, shuffle 0: step 3 fails%0Atask-0, shuffle 0: step 3 fails\n"
    )


@pytest.mark.parametrize(
    ("run", "expected"),
    [
        (report(results("S", expected=Expectation.FAILS), results("T", planner="ff")), []),
        (report(results(".", expected=Expectation.FAILS)), ["notice Newly solved"]),
        (report(results(".", expected=Expectation.FAILS), update=True), []),
        (report(results("S")), ["error Failure on 1 task"]),
        (report(results("!", planner="ff")), ["error No verdict on 1 task"]),
        (report(results("S."), fail_under=50), ["warning Failure on 1 task"]),
        (
            report(results("S.", expected=Expectation.SOLVED), fail_under=51),
            ["warning Regression on 1 task", "error Coverage under 51%25"],
        ),
        (
            report((replace(results(".")[0], edited=True), results(".")[1])),
            ["notice Edited program"],
        ),
    ],
)
def test_only_what_fails_the_run_is_an_error(show, run, expected):
    found = re.findall(r"^::(\w+) .*title=(.*) in ferry::", show(run, "github"), re.MULTILINE)
    assert [" ".join(each) for each in found] == expected


def test_thousands_of_regressions_are_one_short_annotation(show):
    (line,) = show(report(results("S" * 3000, expected=Expectation.SOLVED)), "github").splitlines()
    assert line.endswith("%0Aand 2990 more")


def test_annotations_escape_what_github_would_read(show):
    run = report(results("S", program="a,title=b::c%0A.py", message="100%\n::notice::x"))
    assert show(run, "github") == (
        "::error file=a%2Ctitle=b%3A%3Ac%250A.py,title=Failure on 1 task in ferry"
        "::a,title=b::c%250A.py%0Atask-0, shuffle 0: 100%25 ::notice::x\n"
    )
