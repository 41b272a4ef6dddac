"""The kinds of column, an encoder in each file. Every file here is imported, and registers its own."""
