"""PDDL: the model, the reader, the writer, and plans."""
