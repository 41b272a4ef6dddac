"""The one exact search."""
