"""The dialogs that several parts of the window open."""
