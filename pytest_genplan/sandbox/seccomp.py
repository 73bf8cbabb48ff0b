"""seccomp: the system calls that a program may make. Every other one fails with EPERM."""

import ctypes
import errno
import os
import struct
import sys

from pytest_genplan.sandbox.kernel import prctl

_PR_SET_SECCOMP, _MODE_FILTER = 22, 2
_AUDIT_ARCH = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}

# Name, number on x86-64, number on aarch64.
_HARMLESS = """
    read 0 63  write 1 64  readv 19 65  writev 20 66  pread64 17 67  lseek 8 62  close 3 57
    dup 32 23  dup2 33 -  dup3 292 24  pipe 22 -  pipe2 293 59
    poll 7 -  ppoll 271 73  select 23 -  pselect6 270 72
    epoll_create1 291 20  epoll_ctl 233 21  epoll_wait 232 -  epoll_pwait 281 22
    sendto 44 206  recvfrom 45 207  getsockname 51 204
    stat 4 -  lstat 6 -  fstat 5 80  newfstatat 262 79  statx 332 291  getdents64 217 61
    access 21 -  faccessat 269 48  faccessat2 439 439  readlink 89 -  readlinkat 267 78
    getcwd 79 17  brk 12 214  mmap 9 222  munmap 11 215  mremap 25 216  mprotect 10 226
    madvise 28 233  futex 202 98  set_robust_list 273 99  rseq 334 293  membarrier 324 283
    sched_yield 24 124  sched_getaffinity 204 123  exit 60 93  exit_group 231 94
    rt_sigaction 13 134  rt_sigprocmask 14 135  rt_sigreturn 15 139  rt_sigtimedwait 128 137
    sigaltstack 131 132  restart_syscall 219 128  pause 34 -  alarm 37 -
    getitimer 36 102  setitimer 38 103  nanosleep 35 101  clock_nanosleep 230 115
    clock_gettime 228 113  clock_getres 229 114  gettimeofday 96 169  time 201 -  times 100 153
    getrusage 98 165  getrlimit 97 163  getrandom 318 278  uname 63 160  sysinfo 99 179
    getpid 39 172  getppid 110 173  gettid 186 178
    getuid 102 174  geteuid 107 175  getgid 104 176  getegid 108 177
"""
_CHECKED = """
    open 2 -  openat 257 56  clone 56 220  clone3 435 435  kill 62 129  tkill 200 130
    tgkill 234 131  fcntl 72 25  ioctl 16 29  prlimit64 302 261  socketpair 53 199
"""

_CLONE_THREAD = 0x10000
_PLAIN_FCNTL = (0, 1, 2, 3, 4, 1030)  # duplicate, get and set flags; F_SETOWN would send signals
_PLAIN_IOCTL = (0x5401, 0x5421, 0x5450, 0x5451)  # TCGETS, FIONBIO, FIONCLEX, FIOCLEX
_UNIX, _STREAM = 1, 1  # a pair of these, which asyncio needs, can reach nothing else
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_OWN_PID = 0x7A7B7C7D  # stands in until the child knows its own

# Classic BPF: operation, instructions to skip if true, to skip if false, operand.
_INSTRUCTION = struct.Struct("=HBBI")
_LOAD, _AND, _EQUAL, _RETURN = 0x20, 0x54, 0x15, 0x06
_NUMBER, _ARCHITECTURE, _ARGUMENTS = 0, 4, 16

Code = list[tuple[int, int, int, int]]

_ALLOW: Code = [(_RETURN, 0, 0, 0x7FFF0000)]
_REFUSE: Code = [(_RETURN, 0, 0, 0x50000 | errno.EPERM)]
_UNKNOWN: Code = [(_RETURN, 0, 0, 0x50000 | errno.ENOSYS)]


def available() -> bool:
    if os.uname().machine not in _AUDIT_ARCH or sys.maxsize < 2**32:
        return False
    try:
        prctl(_PR_SET_SECCOMP, _MODE_FILTER, None)
    except OSError as error:
        return error.errno == errno.EFAULT  # it got as far as reading the missing filter
    return False


class Filter:
    """Built once in the server, and installed by each child."""

    def __init__(self, may_open_to_write: bool) -> None:
        self._template = assemble(os.uname().machine, may_open_to_write)
        self._buffer = ctypes.create_string_buffer(len(self._template))
        length = len(self._template) // _INSTRUCTION.size
        self._header = struct.pack("HP", length, ctypes.addressof(self._buffer))
        self._placeholder = struct.pack("=I", _OWN_PID)

    def install(self) -> None:
        own_pid = struct.pack("=I", os.getpid())
        self._buffer.raw = self._template.replace(self._placeholder, own_pid)
        prctl(_PR_SET_SECCOMP, _MODE_FILTER, self._header)


def assemble(machine: str, may_open_to_write: bool) -> bytes:
    """The filter. `may_open_to_write` leaves that decision to Landlock, which knows the path."""
    refused_flags = 0 if may_open_to_write else _WRITING
    to_itself = _require(0, _OWN_PID)
    conditions = {
        "open": _require(1, 0, mask=refused_flags),
        "openat": _require(2, 0, mask=refused_flags),
        "clone": _require(0, _CLONE_THREAD, mask=_CLONE_THREAD),
        "clone3": _UNKNOWN,  # its flags are out of a filter's sight; libc falls back on clone
        "kill": to_itself,
        "tkill": to_itself,
        "tgkill": to_itself,
        "fcntl": _require(1, *_PLAIN_FCNTL),
        "ioctl": _require(1, *_PLAIN_IOCTL),
        "prlimit64": _require(0, 0),  # its own limits, which it can only lower
        "socketpair": _require(0, _UNIX) + _require(1, _STREAM, mask=0xF),
    }
    # The kernel tries a new filter on every system call, to cache its answers, and that costs
    # more than a case gains. It gives up on a filter that begins by loading an argument.
    code = [(_LOAD, 0, 0, _ARGUMENTS)]
    code += [(_LOAD, 0, 0, _ARCHITECTURE), (_EQUAL, 1, 0, _AUDIT_ARCH[machine]), *_REFUSE]
    code.append((_LOAD, 0, 0, _NUMBER))
    for name, number in _numbers(_CHECKED, machine).items():
        body = conditions[name] + _ALLOW
        code += [(_EQUAL, 0, len(body), number), *body]
    harmless = _numbers(_HARMLESS, machine).values()
    code += _one_of(*harmless) + _ALLOW
    return b"".join(_INSTRUCTION.pack(*instruction) for instruction in code)


def _numbers(table: str, machine: str) -> dict[str, int]:
    words = table.split()
    column = words[1 + list(_AUDIT_ARCH).index(machine) :: 3]
    return {name: int(n) for name, n in zip(words[::3], column, strict=True) if n != "-"}


def _require(argument: int, *values: int, mask: int = 0xFFFFFFFF) -> Code:
    """Refuse the call unless the low word of this argument is one of `values`."""
    return [(_LOAD, 0, 0, _ARGUMENTS + 8 * argument), (_AND, 0, 0, mask), *_one_of(*values)]


def _one_of(*values: int) -> Code:
    tests = [(_EQUAL, len(values) - place, 0, value) for place, value in enumerate(values)]
    return tests + _REFUSE
