def generate_solution(objects, init, goal):
    hoard = None
    while True:
        hoard = (hoard, hoard, hoard, hoard, hoard, hoard, hoard, hoard)
