"""The compiled engine: `layout` packs tables for the kernels, `running` runs them, `search` is exact."""
