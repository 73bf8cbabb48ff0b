import os
import signal


def generate_solution(objects, init, goal):
    os.kill(os.getpid(), signal.SIGSEGV)
