import threading


def search():
    hoard = []
    while True:
        hoard.append(bytes(2**20))


def generate_solution(objects, init, goal):
    threading.stack_size(2**20)
    thread = threading.Thread(target=search)
    thread.start()
    thread.join()
