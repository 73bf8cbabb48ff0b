def generate_solution(objects, init, goal):
    hoard = []
    while True:
        hoard.append(bytes(2**20))
