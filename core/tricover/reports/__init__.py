"""Reports and exported tables as files."""
