"""Counterexamples: generate, derive, rename, shrink."""
