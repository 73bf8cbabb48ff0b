"""Synthesize, test and score generalized plans for PDDL domains."""
