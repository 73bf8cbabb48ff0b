import os


def generate_solution(objects, init, goal):
    os.abort()
