"""What the client, the server and a child say to each other.

Client to server, on a socket: a length, then a marshalled request, with two pipes attached.
Server to client: the child's wait status, and the peak of its memory in KiB (0 if unlimited).
Child to client, on the report pipe: the time at which the program starts; later `ENDED`, the
program's seconds, and fields of text. Only the first of these is sent before the program runs,
so the rest is never unpickled, unmarshalled or trusted.
"""

import struct

LENGTH = struct.Struct("=Q")
STOP = LENGTH.pack(0)  # ends the running case; ignored between cases
STATUS = struct.Struct("=iq")
TIME = struct.Struct("=d")

REPORT_FD = 3
ENDED = b"\x00ended\x00"
SEPARATOR = "\x00"

# The first field of a report, and the fields that follow it.
PLAN = "plan"  # the steps
RAISED = "raised"  # type, message, then "line function" for each frame
MEMORY = "memory"  # "line function" for each frame
NO_PLAN = "no-plan"  # kind, detail

FILENAME = "<program>"
MAX_STEPS = 10_000_000
MAX_PLAN_BYTES = 256 * 2**20
MAX_FRAMES = 100
