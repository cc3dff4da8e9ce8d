"""Is this move, or this list of moves, legal, and if not, why?"""
