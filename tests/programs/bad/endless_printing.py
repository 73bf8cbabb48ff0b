def generate_solution(objects, init, goal):
    while True:
        print("still here " * 100)
