"""The window, and the Qt drawing that reports share with it."""
