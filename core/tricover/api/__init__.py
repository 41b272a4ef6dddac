"""The Python interface: studies and saved models. The commands are built on it too."""
