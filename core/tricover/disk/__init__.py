"""The system calls behind `tricover.files`: locks, drafts, permissions, and cleaning up after a killed write."""
