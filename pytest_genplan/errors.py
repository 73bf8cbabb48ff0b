"""The errors that users see as a message, never as a traceback."""


class GenplanError(Exception):
    """Bad usage or input. The message names the place and the cause."""


class LeftOut(GenplanError):
    """A task that we made is not fit to judge a program by. The run goes on, and says so."""


class Paused(GenplanError):
    """Synthesis waits for the relay's answers or for more budget; the same command goes on."""
