"""Losses, votes, covers, cleaning and `ctk-plus`."""
