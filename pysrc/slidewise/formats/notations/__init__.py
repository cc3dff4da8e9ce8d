"""The ways to write a list of moves. `choose` tells which one a text is in, and `writing` writes them."""
