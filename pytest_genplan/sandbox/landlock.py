"""Landlock: a process may read the standard library and allowed packages, and no other file."""

import os
import struct
import sys
from collections.abc import Iterator

from pytest_genplan.sandbox.kernel import syscall

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # the same on x86-64 and aarch64
_ASK_VERSION = 1
_PATH_BENEATH = 1
_WRITE_FILE, _READ_FILE, _READ_DIR, _MAKE_BLOCK = 1 << 1, 1 << 2, 1 << 3, 1 << 11
_TCP = _SOCKETS_AND_SIGNALS = 0b11

# The versions of Landlock that added what we use.
GUARDS_TRUNCATION, _GUARDS_TCP, _GUARDS_SIGNALS = 3, 4, 6

_NOT_STANDARD = ("site-packages", "dist-packages")
_SYSTEM_FILES = ("/dev/urandom", "/etc/ld.so.cache", "/etc/localtime", "/usr/share/zoneinfo")


def version() -> int:
    """The kernel's version of Landlock; 0 if it has none."""
    try:
        return syscall(_CREATE_RULESET, None, 0, _ASK_VERSION)
    except OSError:
        return 0


def limit_files(abi: int, packages: list[str]) -> None:
    """Confine this process and its future children. Done once, in the server."""
    rights = {1: 13, 2: 14, 3: 15, 4: 15}.get(abi, 16)
    ruleset = _ruleset(abi, files=(1 << rights) - 1)
    for path, access in _allowed(packages):
        try:
            target = os.open(path, os.O_PATH)
        except OSError:
            continue
        syscall(_ADD_RULE, ruleset, _PATH_BENEATH, struct.pack("=Qi", access, target))
        os.close(target)
    enter(ruleset)
    os.close(ruleset)


def child_ruleset(abi: int) -> int:
    """An empty ruleset. A child that enters it can no longer trace or signal its server."""
    return _ruleset(abi, files=_MAKE_BLOCK)


def enter(ruleset: int) -> None:
    syscall(_RESTRICT_SELF, ruleset)


def _ruleset(abi: int, files: int) -> int:
    network = _TCP if abi >= _GUARDS_TCP else 0
    scopes = _SOCKETS_AND_SIGNALS if abi >= _GUARDS_SIGNALS else 0
    attributes = struct.pack("=QQQ", files, network, scopes)
    return syscall(_CREATE_RULESET, attributes, len(attributes))


def _allowed(packages: list[str]) -> Iterator[tuple[str, int]]:
    """Each path with its rights. Never all of `sys.prefix` or /usr, which may hold projects."""
    yield os.devnull, _READ_FILE | _WRITE_FILE
    for path in _SYSTEM_FILES:
        yield path, _READ_FILE
    for path in packages:
        yield path, _READ_FILE | (_READ_DIR if _entries(path) else 0)
    for path in sys.path:
        entries = _entries(path)
        yield path, _READ_DIR if entries else _READ_FILE  # a folder, or the library as a zip file
        for entry in entries:
            if entry.name not in _NOT_STANDARD and not _is_environment(entry):
                yield entry.path, _READ_FILE
    for folder in _library_folders():
        for entry in _entries(folder):
            if ".so" in entry.name and entry.is_file(follow_symlinks=False):
                yield entry.path, _READ_FILE


def _is_environment(entry: os.DirEntry[str]) -> bool:
    return entry.is_dir() and os.access(f"{entry.path}/pyvenv.cfg", os.F_OK)


def _library_folders() -> set[str]:
    """Where modules such as zlib find their C libraries: beside those that are loaded already."""
    folders = {f"{sys.base_prefix}/lib", "/lib", "/usr/lib", "/usr/local/lib"}
    try:
        with open("/proc/self/maps") as maps:  # noqa: PTH123 (pathlib would slow the start)
            folders |= {line[line.index("/") : line.rindex("/")] for line in maps if ".so" in line}
    except OSError:
        folders.add("/usr/lib64")
    return {os.path.realpath(folder) for folder in folders.difference(sys.path)}


def _entries(folder: str) -> list[os.DirEntry[str]]:
    try:
        return list(os.scandir(folder))
    except OSError:
        return []
