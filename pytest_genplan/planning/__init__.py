"""PDDL: its model, reader and simulator, VAL, the planner and domain folders."""
