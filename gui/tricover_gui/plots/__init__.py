"""Drawing charts, for the window and for reports."""
