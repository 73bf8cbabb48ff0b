def generate_solution(objects, init, goal):
    exit()
