"""The filter of each architecture, run by a small interpreter, whatever machine this is."""

import struct
import sys

import pytest

if sys.platform != "linux":
    pytest.skip("seccomp is Linux's", allow_module_level=True)

from pytest_genplan.sandbox.seccomp import assemble

ALLOW, EPERM, ENOSYS = 0x7FFF0000, 0x50001, 0x50026
ARCHITECTURES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}


def decide(machine, architecture, number, *arguments):
    data = struct.pack("=IIQ6Q", number, architecture, 0, *arguments, *[0] * (6 - len(arguments)))
    code = list(struct.iter_unpack("=HBBI", assemble(machine, may_open_to_write=False)))
    place = value = 0
    while True:
        operation, if_true, if_false, operand = code[place]
        place += 1
        match operation:
            case 0x20:
                (value,) = struct.unpack_from("=I", data, operand)
            case 0x54:
                value &= operand
            case 0x15:
                place += if_true if value == operand else if_false
            case 0x06:
                return operand


@pytest.mark.parametrize(
    ("numbers", "arguments", "decision"),
    [
        pytest.param((0, 63), (), ALLOW, id="read"),
        pytest.param((231, 94), (), ALLOW, id="exit_group"),
        pytest.param((257, 56), (0, 0, 0), ALLOW, id="open to read"),
        pytest.param((257, 56), (0, 0, 1), EPERM, id="open to write"),
        pytest.param((56, 220), (0x3D0F00,), ALLOW, id="thread"),
        pytest.param((56, 220), (0x1200011,), EPERM, id="fork"),
        pytest.param((435, 435), (), ENOSYS, id="clone3"),
        pytest.param((59, 221), (), EPERM, id="execve"),
        pytest.param((41, 198), (), EPERM, id="socket"),
        pytest.param((62, 129), (0,), EPERM, id="kill"),
        pytest.param((101, 117), (), EPERM, id="ptrace"),
        pytest.param((310, 270), (), EPERM, id="process_vm_readv"),
        pytest.param((157, 167), (), EPERM, id="prctl"),
        pytest.param((425, 425), (), EPERM, id="io_uring_setup"),
        pytest.param((0x40000000,) * 2, (), EPERM, id="x32"),
    ],
)
def test_decisions(numbers, arguments, decision):
    for (machine, architecture), number in zip(ARCHITECTURES.items(), numbers, strict=True):
        assert decide(machine, architecture, number, *arguments) == decision


def test_calls_of_another_architecture_are_refused():
    assert decide("x86_64", 0x40000003, 0) == EPERM
