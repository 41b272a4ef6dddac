"""What a condition means for each kind of column: numbers, dates and levels."""
