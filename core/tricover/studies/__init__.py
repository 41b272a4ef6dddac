"""Folds, running a study, its results and their history."""
