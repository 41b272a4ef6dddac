"""What only the window needs to know or to edit, as plain data. This package imports no Qt, so workers can use it."""
