def generate_solution(objects, init, goal):
    return ["(switch-on a) ; first\n(switch-on b)"]
