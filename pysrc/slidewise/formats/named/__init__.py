"""Formats that have a name and a reader of their own: ours, and those with a community."""
