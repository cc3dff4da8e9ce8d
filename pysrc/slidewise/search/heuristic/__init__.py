"""For boards too large to prove: find some solution, then shorten it. Nothing here proves anything."""
