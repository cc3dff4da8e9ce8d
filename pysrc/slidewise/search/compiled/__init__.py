"""The compiled engine: `layout` packs tables for the kernels, `running` runs them, `sweep` is exact."""
