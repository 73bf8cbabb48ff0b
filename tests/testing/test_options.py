import argparse
import re
from pathlib import Path

import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.plugin import read_settings
from pytest_genplan.settings import OPTIONS, Shard, add_arguments, find_project, from_arguments

DOCS = Path(__file__).parents[2] / "docs" / "options.md"


def test_the_docs_list_exactly_the_settings():
    text = DOCS.read_text().replace(r"\|", "|")
    rows = re.findall(r"^\| `(--\S+)` \| `(genplan_\w+)` \| (.*) \|$", text, re.MULTILINE)
    assert rows == [
        (
            "=".join(filter(None, [option.pytest_flag, option.metavar])),
            option.ini_key,
            option.argparse_keywords()["help"],
        )
        for option in OPTIONS.values()
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "pytest.ini",
            "[pytest]\ngenplan_program =\n a b.py\n c.py\ngenplan_timeout = 0.5\n"
            "genplan_seed = 0\ngenplan_rename = true\ngenplan_shard = 2/3\ngenplan_shuffles = 9",
        ),
        *(
            (
                "pyproject.toml",
                f'[{table}]\ngenplan_program = ["a b.py", "c.py"]\ngenplan_timeout = 0.5\n'
                'genplan_seed = 0\ngenplan_rename = true\ngenplan_shard = "2/3"\n'
                "genplan_shuffles = 9",
            )
            for table in ("tool.pytest.ini_options", "tool.pytest")
        ),
    ],
    ids=["ini", "ini_options", "native"],
)
def test_ini_keys_are_relative_to_their_file_and_yield_to_options(project, monkeypatch, name, text):
    (project.path / name).write_text(text)
    monkeypatch.chdir(project.lamps)
    settings = read_settings(project.pytester.parseconfig("--genplan-shuffles=3"))
    assert settings.programs == (project.path / "a b.py", project.path / "c.py")
    assert (settings.timeout, settings.seed, settings.rename) == (0.5, 0, True)
    assert (settings.shard, settings.shuffles, settings.project) == (Shard(2, 3), 3, project.path)


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("--genplan-shuffles=0", "--genplan-shuffles: expected a whole number from 1*"),
        ("--genplan-timeout=nan", "--genplan-timeout: expected seconds*"),
        ("--genplan-fail-under=101", "from 0 to 100*"),
        ("--genplan-shard=0/2", "I from 1 to N*"),
        ("--genplan-planner=bfs", "lm or ff*"),
        ("--genplan-param={x", "KEY=VALUE*"),
        ("--genplan-program=", "expected PATH*"),
        ("--genplan-program=missing.py", "missing.py: cannot be read*"),
        ("--genplan-program=lamps", "holds no program*"),
        ("--genplan-domain=fery", "did you mean ferry*"),
        ("--genplan-val=missing", "not an executable*"),
        ("--override-ini=genplan_seed=x", "genplan_seed*"),
    ],
)
def test_bad_values_are_bad_usage(project, argument, message):
    result = project.run(argument)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines([f"ERROR: *{message}"])


def test_an_option_without_a_domain_is_not_silently_ignored(project):
    result = project.pytest("--genplan-program=prog.py")
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines(["*--genplan-program needs a domain*"])


def test_a_command_gets_the_same_options():
    parser = argparse.ArgumentParser()
    add_arguments(parser, ["domains", "params", "runs", "replay", "jobs"])
    words = ["--param", "temperature=0.7", "--param", "effort=low", "--replay", "--domain=ferry"]
    settings = from_arguments(parser.parse_args(words))
    assert dict(settings.params) == {"temperature": 0.7, "effort": "low"}
    assert (settings.replay, settings.jobs, settings.domains) == (True, 4, ("ferry",))
    with pytest.raises(GenplanError, match="--runs: expected a whole number from 1, not '0'"):
        from_arguments(parser.parse_args(["--runs=0"]))


def test_the_project_is_the_nearest_configured_folder_or_the_one_with_domains(tmp_path):
    inner = tmp_path / "a" / "b"
    inner.mkdir(parents=True)
    (tmp_path / "pyproject.toml").touch()
    assert find_project(inner) == tmp_path
    (inner / "domains").mkdir()
    assert find_project(inner) == inner
