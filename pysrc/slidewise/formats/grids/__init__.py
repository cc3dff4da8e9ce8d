"""Grids in any notation: `layouts` proposes where they are, and `roles` what their symbols mean."""
