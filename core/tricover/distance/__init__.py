"""Scalings, category tables and the distance that they make."""
