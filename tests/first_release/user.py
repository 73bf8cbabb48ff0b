"""A user of the first release, at work in a copy of the stored project."""

import json
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path

import pytest

STORED = Path(__file__).with_name("project")
MODEL = "scripted/v1"
RUNS = Path("synthesized/post/scripted%2Fv1")
TASKS = ("eval-01", "eval-02", "eval-03", "eval-04")
SAVED = "counterexample-71fa1d95"
PLAN = ["(ring h0)", "(pack p0)", "(give p0 h0)"]  # For tasks/shut.pddl.
# The evaluation tasks that each stored program solves.
SOLVED = {
    "baseline-run1": 1,
    "blunt-run1": 2,
    "careful-run1": 4,
    "careful-run2": 2,
    "f3-6-run1": 2,
    "silver-run1": 0,
}

_INI_TABLE = "[tool.pytest.ini_options]\n"


def read_json(path):
    return json.loads(Path(path).read_text())


def files(folder, pattern="*"):
    found = (path for path in Path(folder).rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def solved(report):
    return {Path(row["program"]).stem: row["solved"] for row in report["coverage"]}


def outcomes(report):
    """The outcomes of each task's cases."""
    found = {}
    for case in report["cases"]:
        found.setdefault(case["task"], set()).add(case["outcome"])
    return found


def answer_relay(folder, text):
    waiting = list(Path(folder).glob("*.answer.txt"))
    assert waiting
    for path in waiting:
        path.write_text(text)


def flags(prefix, values):
    """`jobs=2` is `--jobs=2`. True is a switch, and a list repeats its flag."""
    words = []
    for name, value in values.items():
        flag = prefix + name.replace("_", "-")
        for each in value if isinstance(value, list) else [value]:
            words.append(flag if each is True else f"{flag}={each}")
    return words


@dataclass
class Ended:
    status: int
    out: str
    err: str


@dataclass
class User:
    """Commands run in this process, because starting Python would take most of the time."""

    capsys: pytest.CaptureFixture
    in_ini: bool = False

    def genplan(self, *words, **values):
        (command,) = entry_points(group="console_scripts", name="genplan")
        self.capsys.readouterr()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys, "argv", ["genplan", *map(str, words), *flags("--", values)])
            with pytest.raises(SystemExit) as ended:
                sys.exit(command.load()())
        return self._ended(ended.value.code or 0)

    def pytest(self, *words, **values):
        """The keywords become `--genplan-` options, or else ini keys."""
        if self.in_ini:
            _write_ini_keys(values)
        else:
            words += tuple(flags("--genplan-", values))
        self.capsys.readouterr()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys, "path", list(sys.path))
            status = pytest.main(list(map(str, words)))
        sys.modules.pop("test_post", None)  # The next test has another copy of it.
        return self._ended(status)

    def _ended(self, status):
        out, err = self.capsys.readouterr()
        print(out, err)  # For the report of a failing test.
        return Ended(status, out, err)


def _write_ini_keys(values):
    before, _, table = (STORED / "pyproject.toml").read_text().partition(_INI_TABLE)
    keys = tomllib.loads(table) | {f"genplan_{name}": value for name, value in values.items()}
    lines = [f"{key} = {json.dumps(value, default=str)}\n" for key, value in keys.items()]
    Path("pyproject.toml").write_text("".join([before, _INI_TABLE, *lines]))


def start(*words, **options):
    """Python in a process of its own."""
    return subprocess.Popen([sys.executable, *words], stdout=subprocess.PIPE, text=True, **options)
