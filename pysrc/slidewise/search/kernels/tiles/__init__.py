"""The inner loops for numbered tiles."""
