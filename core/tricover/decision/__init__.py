"""Losses, and the actions that they call for."""
