def generate_solution(objects, init, goal):
    plan = []
    while goal:
        plan.clear()
