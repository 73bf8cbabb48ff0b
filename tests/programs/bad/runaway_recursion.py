def generate_solution(objects, init, goal):
    return generate_solution(objects, init, goal)
