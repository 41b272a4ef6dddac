"""A model is all that is fitted on one set of training rows: encoders, distance, cleaning and learners."""
