"""Pick up one newspaper for each subscriber, then visit them in turn."""


def generate_solution(objects, init, goal):
    here = next(fact[1] for fact in init if fact[0] == "at")
    papers = [fact[1] for fact in init if fact[0] == "unpacked"][: len(goal)]
    plan = [f"(pick-up {paper} {here})" for paper in papers]
    for paper, (_, subscriber) in zip(papers, goal, strict=True):
        plan.append(f"(move {here} {subscriber})")
        plan.append(f"(deliver {paper} {subscriber})")
        here = subscriber
    return plan
