"""The commands. `parsers.py` states their options, and the module of each command's name has its `run`."""
