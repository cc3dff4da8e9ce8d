"""Text <-> moves. `choose` picks a notation."""
