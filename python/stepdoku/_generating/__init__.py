"""Making one puzzle."""
