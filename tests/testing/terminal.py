"""A command at a real pseudo-terminal, driven as a user would."""

import os
import pty
import select
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

_PATIENCE = 120
# Makes the terminal the process's own, so that Ctrl-C reaches it, even from a background job.
_LOGIN = (
    "import os, signal, sys; os.login_tty(0); signal.signal(signal.SIGINT, signal.SIG_DFL); "
    "os.execv(sys.executable, [sys.executable, *sys.argv[1:]])"
)


class Terminal:
    def __init__(self, descriptor, process):
        self._descriptor = descriptor
        self._process = process
        self._unread = ""

    def until(self, text):
        """All that it prints up to `text`."""
        while text not in self._unread:
            assert self._read(), f"no {text!r} in:\n{self._unread}"
        seen, _, self._unread = self._unread.partition(text)
        return seen

    def type(self, keys):
        os.write(self._descriptor, keys.encode())

    def interrupt(self):
        """Python misses a Ctrl-C between showing a prompt and waiting there, so press it again."""
        for _ in range(10):
            self.type("\x03")
            if select.select([self._descriptor], [], [], 3)[0]:
                return

    def ask(self, command):
        """The debugger's answer."""
        self.type(f"{command}\n")
        return self.until("(Pdb) ").partition("\n")[2].strip()

    def end(self):
        """The exit status, and the rest of what it printed."""
        while self._read():
            pass
        return self._process.wait(_PATIENCE), self._unread

    def _read(self):
        assert select.select([self._descriptor], [], [], _PATIENCE)[0], self._unread
        try:
            data = os.read(self._descriptor, 2**16)
        except OSError:  # All its processes have ended.
            return False
        self._unread += data.decode(errors="replace").replace("\r", "")
        return bool(data)


@contextmanager
def at_terminal(*arguments):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "dumb", "NO_COLOR": "1"}
    command = [sys.executable, "-c", _LOGIN, "-m", *arguments]
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
    os.close(theirs)
    try:
        yield Terminal(ours, process)
    finally:
        if process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        os.close(ours)
