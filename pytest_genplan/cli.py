"""The `genplan` command."""
