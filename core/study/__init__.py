"""From settings to folds, evidence and results; scoring; explanations."""
