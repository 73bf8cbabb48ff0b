def generate_solution(objects, init, goal):
    while True:
        try:
            while True:
                goal.copy()
        except BaseException:
            continue
