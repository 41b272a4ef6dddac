"""The small models: curves and boosted trees, fitted on inner folds."""
