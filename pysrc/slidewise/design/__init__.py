"""What designers ask: analyse a puzzle, map its space, make it harder, generate new ones."""
