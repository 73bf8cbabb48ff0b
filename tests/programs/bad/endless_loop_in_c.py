def generate_solution(objects, init, goal):
    return sum(range(10**15))
