"""The Settings and Why panels, and the start page."""
