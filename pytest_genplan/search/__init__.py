"""Counterexamples: generate, rename, shrink."""
