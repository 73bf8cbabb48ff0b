"""The tests beside this one use all of `surface.json`, and the stored files stay as they are."""

import ast
import hashlib
from pathlib import Path

import pytest_genplan
from tests.first_release.user import STORED, files, flags, read_json

HERE = Path(__file__).parent
SURFACE = read_json(HERE / "surface.json")


def nodes(kind, *names):
    trees = [ast.parse((HERE / f"test_{name}.py").read_text()) for name in names]
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def calls(function, *names):
    return [call for call in nodes(ast.Call, *names) if ast.unparse(call.func) == function]


def keywords(found):
    return {keyword.arg: True for call in found for keyword in call.keywords if keyword.arg}


def test_every_name_is_public_and_used():
    assert set(SURFACE["names"]) <= set(pytest_genplan.__all__)
    assert set(SURFACE["names"]) <= {node.id for node in nodes(ast.Name, "python")}


def test_every_argument_is_passed_by_its_name():
    for function, arguments in SURFACE["arguments"].items():
        assert set(arguments) <= set(keywords(calls(function, "python"))), function


def test_every_attribute_is_read():
    """The tests call a `Case` `case`, and so on."""
    read = {ast.unparse(node) for node in nodes(ast.Attribute, "python")}
    for name, attributes in SURFACE["attributes"].items():
        assert {f"{name.lower()}.{attribute}" for attribute in attributes} <= read


def test_every_option_and_ini_key_is_given():
    given = keywords(calls("user.pytest", "options"))
    assert set(SURFACE["options"]) <= set(flags("--genplan-", given))
    assert set(SURFACE["ini keys"]) <= {f"genplan_{name}" for name in given}


def test_every_command_is_run_with_every_flag():
    everything = calls("user.genplan", "command", "stored", "templates")
    for command, wanted in SURFACE["commands"].items():
        found = [call for call in everything if ast.literal_eval(call.args[0]) == command]
        assert found, command
        assert set(wanted) <= set(flags("--", keywords(found))), command


def test_the_stored_files_are_those_of_the_first_release():
    """If this fails, restore them. README.md says why."""
    stored = files(STORED) | {"surface.json": (HERE / "surface.json").read_bytes()}
    digest = hashlib.sha256()
    for name, content in sorted(stored.items()):
        if not any(part.startswith((".", "__pycache__")) for part in name.split("/")):
            digest.update(f"{name}\0{len(content)}\0".encode() + content)
    assert digest.hexdigest()[:16] == "dcb1950d3272639e"
