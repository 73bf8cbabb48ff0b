import time


def generate_solution(objects, init, goal):
    time.sleep(3600)
