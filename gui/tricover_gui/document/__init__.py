"""What is open, and the workers that keep it up to date."""
