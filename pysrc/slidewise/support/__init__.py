"""Helpers that know nothing about puzzles."""
