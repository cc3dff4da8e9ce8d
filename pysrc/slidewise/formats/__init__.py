"""Text <-> puzzle. `text` cleans up, `choose` picks a format, and each format has a file of its own."""
