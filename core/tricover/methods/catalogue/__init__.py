"""The methods, in a file for each learner. Every file here is imported, and registers its own."""
