"""The errors that users see as a message, never as a traceback."""


class GenplanError(Exception):
    """Bad usage or input. The message names the place and the cause."""


class LeftOut(GenplanError):
    """A generated task is unfit for testing programs. The run reports it and goes on without it."""


class Paused(GenplanError):
    """Synthesis needs the relay's answers or more budget. Running the command again resumes it."""
