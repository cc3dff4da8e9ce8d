"""The compiled engine.

A layout packs a puzzle's tables for a kernel, and `layered` drives the exact search.
"""
