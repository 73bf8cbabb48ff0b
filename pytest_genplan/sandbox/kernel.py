"""The few Linux calls that Python does not wrap."""

import ctypes
import os
import struct

_PR_SET_PDEATHSIG = 1
_PR_SET_DUMPABLE = 4
_PR_SET_NO_NEW_PRIVS = 38
_SIGKILL = 9
_CAPABILITY_VERSION = 0x20080522
_CAP_SYS_RESOURCE = 1 << 24

_libc = ctypes.CDLL(None, use_errno=True)
# Both are variadic. Declaring whole words keeps stray high bits out of the arguments.
_libc.prctl.argtypes = _libc.syscall.argtypes = [ctypes.c_void_p] * 5


def _checked(result: int) -> int:
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, os.strerror(number))
    return result


def prctl(option: int, first: int, second: bytes | None = None) -> None:
    _checked(_libc.prctl(option, first, second, 0, 0))


def syscall(number: int, *arguments: int | bytes | None) -> int:
    return _checked(_libc.syscall(number, *arguments, *[0] * (4 - len(arguments))))


def die_with_parent() -> None:
    """The kernel ties this to the parent's thread, so the parent must have only one."""
    prctl(_PR_SET_PDEATHSIG, _SIGKILL)


def forbid_dumps() -> None:
    """No core dump, not even to a crash reporter, and no debugger of the same user."""
    prctl(_PR_SET_DUMPABLE, 0)


def forbid_new_privileges() -> None:
    """Landlock and seccomp ask for this first."""
    prctl(_PR_SET_NO_NEW_PRIVS, 1)


def drop_limit_override() -> None:
    """Give up CAP_SYS_RESOURCE, with which root could raise a hard limit again."""
    header = ctypes.create_string_buffer(struct.pack("=Ii", _CAPABILITY_VERSION, 0))
    sets = (ctypes.c_uint32 * 6)()  # effective, permitted, inheritable; low words, then high
    _checked(_libc.capget(header, sets))
    if sets[1] & _CAP_SYS_RESOURCE:
        for index in range(3):
            sets[index] &= ~_CAP_SYS_RESOURCE
        _checked(_libc.capset(header, sets))
