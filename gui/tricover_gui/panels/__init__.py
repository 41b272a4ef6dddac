"""The panels around the tabs: the start page, the Settings panel with its sections and dialogs, and Why."""
