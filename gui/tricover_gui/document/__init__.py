"""The project that is open, and the workers that keep what is derived from it up to date."""
