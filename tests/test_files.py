import os

import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_json, read_text, read_toml, write_text


@pytest.mark.parametrize("unnamed_files", [True, False])
def test_a_file_is_replaced_and_no_draft_stays(tmp_path, monkeypatch, unnamed_files):
    if not unnamed_files:
        monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    for text in ("old", "new"):
        write_text(tmp_path / "a/b.txt", text)

    assert [path.read_text() for path in (tmp_path / "a").iterdir()] == ["new"]


def test_a_link_and_a_pipe_are_written_through(tmp_path):
    (tmp_path / "link").symlink_to("target")
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)

    write_text(tmp_path / "link", "linked")
    write_text(tmp_path / "pipe", "piped")

    assert (tmp_path / "target").read_text() == "linked"
    assert os.read(reader, 10) == b"piped"
    os.close(reader)


def test_a_folder_in_the_way_is_named(tmp_path):
    with pytest.raises(GenplanError, match=f"{tmp_path.name}: cannot be written: Is a directory"):
        write_text(tmp_path, "text")


def test_a_latin_1_comment_does_not_spoil_the_utf_8_around_it(tmp_path):
    (tmp_path / "mixed").write_bytes("(café)".encode() + " ; Fußnote".encode("latin-1"))
    assert read_text(tmp_path / "mixed") == "(café) ; Fußnote"


@pytest.mark.parametrize("name", ["a" * 250 + ".json", "\U0001f600" * 62 + ".json"], ids=len)
def test_a_file_may_have_the_longest_name_that_the_system_allows(tmp_path, name):
    write_text(tmp_path / name, "text")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "text"}


@pytest.mark.parametrize(("read", "start"), [(read_json, ""), (read_toml, "a = ")])
def test_nesting_too_deep_to_parse_is_refused_with_the_file_name(tmp_path, read, start):
    (tmp_path / "deep").write_text(start + "[" * 1_000_000)
    with pytest.raises(GenplanError, match=r"deep\S*: not (JSON|TOML)"):
        read(tmp_path / "deep")
