"""Text <-> puzzle. `choose` is the way in; proposers guess what a text means, and `judge` decides."""
