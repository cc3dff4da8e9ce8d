"""Compiles an integer subset of Python to WebAssembly, and runs the result. It knows nothing of puzzles.

docs/compiler.md defines the subset.
"""
