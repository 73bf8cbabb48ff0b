"""Where programs, provenance and expected results lie, and how they are encoded."""
