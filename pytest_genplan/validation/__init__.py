"""The verdict on a plan, from the simulator and from VAL."""
