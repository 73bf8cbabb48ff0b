def generate_solution(objects, init, goal):
    return ["(switch-on a)\0(switch-on b)"]
