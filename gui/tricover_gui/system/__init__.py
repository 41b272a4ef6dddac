"""What depends on the computer: preferences, theme, language and shortcuts."""
