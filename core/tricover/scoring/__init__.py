"""Deciding new cases, with reasons."""
