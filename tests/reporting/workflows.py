"""Runs the commands of a workflow or of our action on this machine, as GitHub's runner would.

Artifacts are copies between folders. The project is there already and so is the package: steps
that check out, set up Python or install are passed over.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
WORKFLOW = yaml.safe_load((ROOT / ".github/workflows/ci.yml").read_text())
SHELLS = {
    None: ["bash", "-e", "-c"],
    "bash": ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c"],
    "python3 {0}": [sys.executable, "-c"],
}


def evaluate(expression, context):
    """Enough of the expression language for our files."""
    python = re.sub(
        r"\b\w+(\.[\w-]+)+", lambda name: repr(str(context.get(name[0], ""))), expression
    )
    python = python.replace("!cancelled()", "True").replace("&&", "and").replace("||", "or")
    return eval(python, {"fromJSON": json.loads})


def expand(text, context):
    return re.sub(r"\$\{\{(.*?)\}\}", lambda match: str(evaluate(match[1], context)), text)


class Job:
    def __init__(self, project, steps, context=(), system="ubuntu24", installs=True, **matrix):
        self.system = system
        self.installs = installs
        self.project = project
        self.artifacts = project.parent / "artifacts"
        self.temp = Path(tempfile.mkdtemp(prefix="runner temp ", dir=project.parent))
        self.context = {"runner.temp": self.temp} | {f"matrix.{k}": v for k, v in matrix.items()}
        self.context |= dict(context)
        self.log = ""
        self.failed = False
        (self.temp / "summary").touch()
        for step in steps:
            self._take(step)
        self.summary = " ".join((self.temp / "summary").read_text().split())
        self.annotations = re.findall(r"^::.*", self.log, re.MULTILINE)

    def _take(self, step):
        condition = step.get("if", "True")
        if self.failed and "!cancelled()" not in condition:
            return
        if expand(condition, self.context) != "True":
            return
        if step.get("id") == "install":
            self.failed |= not self.installs
            return
        given = {key: expand(str(v), self.context) for key, v in step.get("with", {}).items()}
        match step.get("uses", "").partition("@")[0]:
            case "":
                self._run(step)
            case "./" | "OWNER/pytest-genplan":
                inputs = {name: each["default"] for name, each in ACTION["inputs"].items()}
                assert given.keys() <= inputs.keys()
                self.context |= {f"inputs.{key}": value for key, value in (inputs | given).items()}
                for inner in ACTION["runs"]["steps"]:
                    self._take(inner)
            case "actions/upload-artifact":
                assert not re.search(r'[":<>|*?\r\n\\/]', given["name"])
                artifact, path = self.artifacts / given["name"], Path(given["path"])
                shutil.rmtree(artifact, ignore_errors=True)
                artifact.mkdir(parents=True)
                for file in path.iterdir() if path.is_dir() else [path]:
                    shutil.copy(file, artifact)
            case "actions/download-artifact":
                for artifact in self.artifacts.glob(given["pattern"]):
                    shutil.copytree(artifact, given["path"], dirs_exist_ok=True)
            case other:
                assert other in ("actions/checkout", "actions/setup-python")

    def _run(self, step):
        assert "${{" not in step["run"], "values reach a command only through its environment"
        output = self.temp / "output"
        output.write_text("")
        environment = os.environ | {
            "PATH": os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]]),
            "GITHUB_ACTIONS": "true",
            "GITHUB_OUTPUT": str(output),
            "GITHUB_STEP_SUMMARY": str(self.temp / "summary"),
            "ImageOS": self.system,
            "RUNNER_ARCH": "X64",
            "RUNNER_TEMP": str(self.temp),
            **{name: expand(value, self.context) for name, value in step.get("env", {}).items()},
        }
        command = [*SHELLS[step.get("shell")], step["run"]]
        done = subprocess.run(
            command, cwd=self.project, env=environment, capture_output=True, text=True
        )
        self.log += done.stdout + done.stderr
        self.failed |= done.returncode != 0
        prefix = f"steps.{step.get('id')}"
        self.context[f"{prefix}.outcome"] = "failure" if done.returncode else "success"
        for line in output.read_text().splitlines():
            name, _, value = line.partition("=")
            self.context[f"{prefix}.outputs.{name}"] = value
