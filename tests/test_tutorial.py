import os
import re
import subprocess
import sysconfig

from tests.chat_server import ChatServer
from tests.synthesis.scripted import CODE_STEPS, ROOT, step_of


def model(body):
    program = (ROOT / "tests/programs/tutorial_garden.py").read_text()
    return f"```python\n{program}```" if step_of(body) in CODE_STEPS else "Some words."


def test_every_command_of_the_tutorial_works(tmp_path):
    script = "".join(re.findall(r"```sh\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(), re.S))
    with ChatServer(model) as server:
        environment = os.environ | {
            "PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"],
            "OPENAI_BASE_URL": server.url,
            "OPENAI_API_KEY": "not-a-real-key",
        }
        done = subprocess.run(
            ["sh", "-ec", script], cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"guided-run1\.py +4/4 ", done.stdout)
    assert done.stdout.splitlines()[-1].startswith("valid: ")
    assert (tmp_path / "synthesized/garden/gpt-4o/guided-run1.expected.json").is_file()
    assert (tmp_path / "report.html").is_file()


def test_the_manuals_generator_makes_tasks_for_the_tutorials_domain(pytester):
    def first_block(page, language):
        return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.S)[1]

    subprocess.run(["sh", "-ec", first_block("docs/tutorial.md", "sh")], check=True)
    generator = pytester.path / "domains/garden/generator.py"
    generator.write_text(first_block("docs/domains.md", "python"))
    program = ROOT / "tests/programs/tutorial_garden.py"
    options = ["--genplan-domain=garden", f"--genplan-program={program}", "--genplan-shuffles=1"]
    result = pytester.runpytest_subprocess(*options, "--genplan-fuzz=20", "-k=fuzz")

    result.assert_outcomes(passed=20)
