def solve(objects, init, goal):
    return []
