"""The distance between rows of numbers and categories, and the search for the nearest rows under it.

Start at `metric.py`. `fit_metric` fits a `Metric`, whose `transform` gives the `Points` that an `Index` searches.
"""
