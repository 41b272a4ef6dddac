"""Reports, decision tables and the project file."""
