"""Symbolic planners, run as processes under our own limits."""
