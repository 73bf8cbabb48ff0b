import pytest


def generate_solution(objects, init, goal):
    return pytest.plan()
