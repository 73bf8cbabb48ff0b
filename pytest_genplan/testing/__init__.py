"""The pytest side: nodes, the session and expected results."""
