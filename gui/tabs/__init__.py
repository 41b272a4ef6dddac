"""The tabs that show results."""
