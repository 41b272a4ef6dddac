"""The project file: its records and migrations."""
