"""Lists of pieces in any notation: `records` finds them, and `meanings` tries what their columns could be."""
