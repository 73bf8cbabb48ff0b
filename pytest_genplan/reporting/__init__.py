"""From results to scores, tables and reports."""
