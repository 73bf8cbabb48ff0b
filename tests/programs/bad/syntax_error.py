def generate_solution(objects, init, goal):
    break  # noqa: F701
