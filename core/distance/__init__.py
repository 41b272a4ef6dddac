"""Scalings, category tables, relevance and the one exact search."""
