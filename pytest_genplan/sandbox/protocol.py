"""What the client, the server and a child say to each other.

Client to server, on a socket: a length, then a marshalled request.
Child to server, on the report pipe: `STARTED`; later `ENDED`, the program's seconds, and fields
of text. Only the first of these is sent before the program runs, so the rest is never unpickled,
unmarshalled or trusted.
Server to client: `STATUS`, the end of what the child printed, and its report.
"""

import socket
import struct

LENGTH = struct.Struct("=Q")
# Wait status, seconds, timed out, ended, near the memory limit, sizes of output and report.
STATUS = struct.Struct("=id???QQ")
TIME = struct.Struct("=d")

SECONDS_FOR_SERVER = 120.0  # to start a case; generous, as it is not the program's
SECONDS_TO_HAND_OVER = 20.0  # from the program's return to the last byte of its result

OUTPUT_BYTES = 2**16
REPORT_FD = 3
STARTED = b"\x01"
ENDED = b"\x00ended\x00"
HEADER_BYTES = len(STARTED + ENDED) + TIME.size
SEPARATOR = "\x00"

# The first field of a report, and the fields that follow it.
PLAN = "plan"  # the steps
RAISED = "raised"  # type, message, missing module, then a place for each frame
MEMORY = "memory"  # a place for each frame, as faulthandler writes it
NO_PLAN = "no-plan"  # kind, detail

FILENAME = "<program>"
MAX_STEPS = 10_000_000
MAX_PLAN_BYTES = 256 * 2**20
MAX_FRAMES = 100


def helper_filename(file: str) -> str:
    return f"{FILENAME}/{file}"


def receive(control: socket.socket, missing: int) -> bytes:
    parts = []
    while missing:
        parts.append(control.recv(missing, socket.MSG_WAITALL))
        if not parts[-1]:
            raise ConnectionError("it ended in the middle of a case")
        missing -= len(parts[-1])
    return b"".join(parts)
