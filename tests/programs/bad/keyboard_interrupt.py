def generate_solution(objects, init, goal):
    raise KeyboardInterrupt
