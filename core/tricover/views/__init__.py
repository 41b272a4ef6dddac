"""Sentences, tables and charts as plain data, for the window and the reports alike."""
