"""Everything that the user can set. Settings hold names, never positions, and `auto` is stored as such."""
