"""The settings and Why panels, and the start page."""
