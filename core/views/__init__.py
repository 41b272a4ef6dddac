"""What the window and the reports both show: sentences, tables and the content of plots."""
