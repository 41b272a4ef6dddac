"""Updating a study: adding new cases with their outcomes, and comparing the new model with the one in use."""
