"""The warm fork server and its confinement. Standard library only."""
