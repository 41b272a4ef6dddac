"""The methods, and the evidence that their families gather."""
