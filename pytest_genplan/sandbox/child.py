"""One case, in the process forked for it: load the program, call it, report how it ended."""

from __future__ import annotations

import _thread
import mmap
import sys
from collections.abc import Callable
from os import write
from time import monotonic
from types import CodeType, ModuleType, TracebackType

from pytest_genplan.sandbox import protocol
from pytest_genplan.sandbox.inputs import Inputs
from pytest_genplan.sandbox.variables import variables

_ENTRY_POINTS = ("generate_solution", "get_plan")
_MODULE = "program"
_LONGEST_MESSAGE = 1000
_MOST_SCOPES = 4

# Address space to hand back when the program has used up the rest, so that it can be reported.
RESERVE_BYTES = 16 * 2**20
_reserve = mmap.mmap(-1, RESERVE_BYTES, flags=mmap.MAP_PRIVATE)

# Reports hold no paths. An attached case maps each real path to the name to report instead.
stand_ins: dict[str, str] = {}

_starved_threads: list[BaseException] = []
_breakpoints: list[BaseException] = []


def watch_threads() -> None:
    """Programs run their search in a thread to get a larger stack, and it may run out of memory.

    `threading` takes its default hook from `_thread`, and importing it would slow every fork.
    """
    show = _thread._excepthook

    def hook(failure: _thread._ExceptHookArgs) -> None:
        if failure.exc_value and _is_out_of_memory(failure.exc_value):
            _reserve.close()
            _starved_threads.append(failure.exc_value)
        show(failure)

    _thread._excepthook = hook
    if threading := sys.modules.get("threading"):  # On Python 3.14, `ctypes` has imported it.
        vars(threading)["excepthook"] = hook


def compile_program(source: str, filename: str = protocol.FILENAME) -> CodeType:
    try:
        return compile(source, filename, "exec", dont_inherit=True)
    except MemoryError:  # how the parser says that its own stack is full
        raise SyntaxError("the code is nested too deeply") from None


class Breakpoint(BaseException):
    """It is reported even if the program catches it, or it ends only a thread."""


def _no_debugger(*_arguments: object, **_keywords: object) -> None:
    _breakpoints[:] = [Breakpoint()]
    raise _breakpoints[0]


def run(
    program: CodeType | str,
    inputs: Inputs,
    debugged_call: Callable[[CodeType | str, Inputs], object] | None = None,
    clock: Callable[[], float] = monotonic,
) -> None:
    """A `str` is source that did not compile. It is compiled again, to fail as the program."""
    if debugged_call is None:
        sys.breakpointhook = _no_debugger
    _send(protocol.STARTED)
    start = clock()
    try:
        result = (debugged_call or call)(program, inputs)
    except BaseException as error:
        _reserve.close()
        _send(protocol.ENDED + protocol.TIME.pack(clock() - start))
        report = _encode(_describe_error(error))
    else:
        _send(protocol.ENDED + protocol.TIME.pack(clock() - start))
        try:
            report = _encode_result(result)
        except MemoryError:
            report = protocol.MEMORY.encode()
    if _starved_threads and not report.startswith(protocol.PLAN.encode()):
        report = _encode(_describe_error(_starved_threads[0]))
    if _breakpoints:
        report = _encode(_describe_error(_breakpoints[0]))
    _send(report)
    for stream in (sys.__stdout__, sys.__stderr__):
        try:  # not `suppress`, whose code is on pages that each case would have to copy
            stream.flush()  # type: ignore[union-attr]
        except Exception:  # the program may have closed or replaced it
            continue


def call(program: CodeType | str, inputs: Inputs) -> object:
    # Dataclasses and pickle look a class's module up by name.
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    namespace = vars(module)
    namespace["__file__"] = protocol.FILENAME
    exec(compile_program(program) if isinstance(program, str) else program, namespace)
    for name in _ENTRY_POINTS:
        if name in namespace:
            return inputs.pass_to(namespace[name])
    raise NameError(
        "the program defines neither generate_solution(objects, init, goal) nor get_plan"
    )


def _encode_result(result: object) -> bytes:
    if not issubclass(type(result), list):
        return _no_plan("not a list", f"the result is {_kind(result)}, not a list of strings")
    assert isinstance(result, list)
    if len(result) > protocol.MAX_STEPS:
        detail = f"the result has {len(result):,} steps, and the limit is {protocol.MAX_STEPS:,}"
        return _no_plan("too long", detail)
    unusual = set(map(type, result)) - {str}
    if unusual and not all(issubclass(kind, str) for kind in unusual):
        number, step = next((n, s) for n, s in enumerate(result, 1) if not isinstance(s, str))
        return _no_plan("not a string", f"step {number} is {_kind(step)}, not a string")
    # Measured first: one long string, repeated, takes no memory until it is joined.
    size = sum(map(len, result)) + len(result)
    report = _encode([protocol.PLAN, *result]) if size <= protocol.MAX_PLAN_BYTES else None
    if report is None or len(report) > protocol.MAX_PLAN_BYTES:
        detail = f"the result is larger than the limit of {protocol.MAX_PLAN_BYTES >> 20} MiB"
        return _no_plan("too long", detail)
    return report


def _no_plan(kind: str, detail: str) -> bytes:
    return _encode([protocol.NO_PLAN, kind, detail])


def _kind(value: object) -> str:
    return "None" if value is None else f"of type {type(value).__name__[:80]}"


def _describe_error(error: BaseException) -> list[str]:
    frames = []
    entry = error.__traceback__
    while entry is not None:
        if _reported(entry.tb_frame.f_code.co_filename).startswith(protocol.FILENAME):
            frames.append(entry)
        entry = entry.tb_next
    del frames[protocol.MAX_FRAMES // 2 : -protocol.MAX_FRAMES // 2]
    codes = [(each.tb_frame.f_code, each.tb_lineno) for each in frames]
    places = [_place(_reported(code.co_filename), line, code.co_name) for code, line in codes]
    if _is_out_of_memory(error):
        return [protocol.MEMORY, *places]
    if isinstance(error, SyntaxError) and str(error.filename).startswith(protocol.FILENAME):
        places.append(_place(error.filename, error.lineno, "<module>"))
    message = _message(error)
    if len(message) > _LONGEST_MESSAGE:
        message = message[:_LONGEST_MESSAGE] + "..."
    missing = error.name if isinstance(error, ModuleNotFoundError) else None
    missing = missing[:80] if isinstance(missing, str) else ""
    return [protocol.RAISED, type(error).__name__[:80], message, missing, *places, *_locals(frames)]


def _locals(frames: list[TracebackType]) -> list[str]:
    """Of the innermost frames, the last one first. A frame is known by its place in `frames`."""
    try:
        return [
            f"local {number} {name} {text}"
            for number, entry in list(enumerate(frames))[: -_MOST_SCOPES - 1 : -1]
            for name, text in variables(entry.tb_frame)
        ]
    except Exception:  # such as a lack of memory, which must not hide the program's exception
        return []


def _reported(file: str) -> str:
    return stand_ins.get(file, file)


def _place(file: str | None, line: int | None, function: str) -> str:
    return f'File "{file}", line {line or 0} in {function[:80]}'


def _is_out_of_memory(error: BaseException) -> bool:
    # Python 3.11 forgets to raise MemoryError when it has no room for another frame.
    forgotten = type(error) is SystemError and "without exception set" in _message(error)
    return forgotten or isinstance(error, MemoryError)


def _message(error: BaseException) -> str:
    try:
        if isinstance(error, SyntaxError):
            return str(error.msg)
        if isinstance(error, ImportError):
            return str(error).replace(f" ({error.path})", "")
        return str(error)
    except BaseException:  # its __str__ is the program's code
        return ""


def _encode(fields: list[str]) -> bytes:
    text = protocol.SEPARATOR.join(fields)
    if text.count(protocol.SEPARATOR) >= len(fields):  # one field must not pass for two
        text = protocol.SEPARATOR.join(f.replace(protocol.SEPARATOR, "\\x00") for f in fields)
    return text.encode("utf-8", "backslashreplace")


def _send(data: bytes) -> None:
    rest = memoryview(data)
    while rest:
        rest = rest[write(protocol.REPORT_FD, rest) :]
