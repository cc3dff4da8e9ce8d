"""The puzzles and their rules: boards, moves, positions, validation and the referee."""
