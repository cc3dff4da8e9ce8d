"""The compiled engine: `kernel` is the inner loop, `layout` packs its tables, and `sweep` drives it."""
