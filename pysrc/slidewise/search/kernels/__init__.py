"""The inner loops. They are ordinary Python, within the subset that slidewise.wasm compiles."""
