"""A table of typed columns, what each column is for, and the numbers that the engine works on."""
