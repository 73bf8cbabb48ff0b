"""From a domain to a program, by asking a model."""
