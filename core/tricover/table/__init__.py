"""A table of typed columns, and what its cells mean: numbers, levels, dates, and the role of each column."""
