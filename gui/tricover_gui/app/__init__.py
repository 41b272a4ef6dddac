"""The main window, its menus and status bar, and starting the application."""
