"""From one case (program, task, shuffle) to one typed result."""
