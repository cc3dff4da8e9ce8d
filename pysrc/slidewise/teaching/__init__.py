"""Hints, explanations and grading."""
