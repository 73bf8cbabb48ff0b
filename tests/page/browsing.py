"""Runs that write pages, and addresses on them."""

import os
import subprocess
import sys
from pathlib import Path

from tests.synthesis.scripted import CORRECT

# Right on the debugging tasks, wrong from its 30th step, and with a branch that no task takes.
FLAWED = CORRECT.replace("def generate_solution", "def solve") + (
    "\n\ndef generate_solution(objects, init, goal):\n"
    "    if not objects:\n"
    "        return None\n"
    "    plan = solve(objects, init, goal)\n"
    "    return plan[:29] + ['(fly away)'] * (len(plan) > 29)\n"
)
SYNTHESIZED = "domain=gripper&program=scripted/f3-6-run1.py"
MADE_UP = "domain=ferry&program=m/f3-6-run1.py"


def shell(command, folder, status):
    """What the command prints when a user types it in `folder`."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "COLUMNS": "200"}
    done = subprocess.run(
        command, shell=True, cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def focused(page, selector):
    return page.evaluate("selector => document.activeElement.matches(selector)", selector)
