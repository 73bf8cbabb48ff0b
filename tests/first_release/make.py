"""How `project/` and `surface.json` were made. It is kept as a record: see README.md.

RELEASE/.venv/bin/python -m tests.first_release.make RELEASE NEW_FOLDER
"""

import dataclasses
import inspect
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.chat_server import ChatServer
from tests.first_release import scripted
from tests.first_release.scripted import Scripted

MADE = ("synthesized", "counterexamples", "reports", "debug", "eval", "*.expected.json")
MODEL = "--model=scripted/v1"


class ForBundledPrompts(Scripted):
    def asked(self, prompt):
        words = {
            "Describe this domain": "domain",
            "Describe this task": "task",
            "Then describe each example task": "together",
            "Summarize this domain": "together",
            "Write the strategy as pseudocode": "pseudocode",
            "Describe, in a few paragraphs": "prose",
            "Describe that strategy": "prose",
            "Write the plan that this pseudocode": "follow",
            "Implement the strategy": "write",
            "Now correct the program": "revise",
            "Correct the code": "revise",
        }
        return next(asked for phrase, asked in words.items() if phrase in prompt)


def main(release, out):
    project = out / "project"
    source = Path(__file__).with_name("project")
    shutil.copytree(source, project, ignore=shutil.ignore_patterns(*MADE, "__pycache__"))

    def run(command, *arguments, status=0):
        words = [release / ".venv/bin" / command, *arguments]
        if command == "pytest":
            words += ["-p", "no:cacheprovider", "-p", "no:randomly"]
        done = subprocess.run(words, cwd=project, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    run("python", release / "scripts/rebuild_domains.py", project / "domains/post")
    synthesize(run)
    store_results(run)
    (project / ".coverage").unlink()
    (out / "surface.json").write_text(json.dumps(surface(run), indent=1) + "\n")


def synthesize(run):
    def ask(model, *arguments, status=0):
        with ChatServer(model) as server:
            service = f"--base-url={server.url}", "--jobs=1", "--runs=1"
            run("genplan", "synthesize", "post", *service, *arguments, status=status)

    ask(scripted.learner(), MODEL, "--config=careful")
    # Every revision is worse, so the first strategy and the program of stage 3 win.
    worsening = Scripted(
        [scripted.NEVER_RINGS, scripted.IDLE, scripted.RAISES, scripted.PACKS_TWICE],
        [f"{scripted.PACK_ALL} 3. Rest.", "1. Give each parcel.", "1. Wait.", scripted.RING_FIRST],
        ["STRATEGY", "CODE"],
    )
    ask(worsening, MODEL, "--config=careful", "--runs=2")
    ask(scripted.blunderer(), MODEL, "--config=blunt", "--timeout=2", "--memory=512")
    ask(ForBundledPrompts([scripted.NEVER_RINGS]), MODEL, "--config=f3-6", "--param=temperature=0")
    # The second of six versions is the best.
    faults = [scripted.FAULTS[kind] for kind in ("unmet-precondition", "raised")]
    baseline = ForBundledPrompts([scripted.IDLE, scripted.PACKS_TWICE, *faults])
    ask(baseline, MODEL, "--config=baseline", "--reasoning")
    silver = [scripted.PACKS_TWICE, scripted.BAD_SYNTAX, scripted.CORRECT]
    silver = [code.replace("generate_solution", "get_plan") for code in silver]
    ask(ForBundledPrompts(silver), MODEL, "--config=silver")
    thrifty = "--model=thrifty", "--config=f3-6", "--token-budget=1500"
    ask(ForBundledPrompts([scripted.CORRECT]), *thrifty, status=3)


def store_results(run):
    shy = "--genplan-program=programs/shy.py"
    run("pytest", shy, "--genplan-fuzz=4", "--genplan-save-counterexamples", status=1)
    run("pytest", shy, "--genplan-update")
    run("pytest", "--genplan-program=programs/slow.py", "--genplan-update", "--genplan-timeout=0.3")
    run("pytest", "--genplan-update")

    def reports(name):
        return f"--genplan-json=reports/{name}.json", f"--junitxml=reports/{name}.xml"

    everything = "--genplan-fuzz=2", "--genplan-rename", "--genplan-cov", "--genplan-planner=ff"
    run("pytest", *everything, shy, *reports("search"), status=1)
    run("pytest", *reports("whole"))
    for number in (1, 2):
        run("pytest", f"--genplan-shard={number}/2", *reports(f"shard-{number}"))


def surface(run):
    """What the release says of itself."""
    import pytest_genplan

    def found(pattern, *command):
        return sorted(set(re.findall(pattern, run(*command), re.MULTILINE)) - {"--help"})

    public = {name: getattr(pytest_genplan, name) for name in pytest_genplan.__all__}
    flag = r"^  (--[a-z-]+)"
    return {
        "names": sorted(public),
        "arguments": {
            name: list(inspect.signature(each).parameters)
            for name, each in public.items()
            if inspect.isfunction(each)
        },
        "attributes": {
            name: [field.name for field in dataclasses.fields(each) if field.name[0] != "_"]
            for name, each in public.items()
            if dataclasses.is_dataclass(each)
        },
        "options": found(r"^  (--genplan-[a-z-]+)", "pytest", "--help"),
        "ini keys": found(r"^  (genplan_\w+)", "pytest", "--help"),
        "commands": {
            name: found(flag, "genplan", name, "--help")
            for name in found(r"^    ([a-z]+)\b", "genplan", "--help")
        },
    }


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
