"""The HTML page: one file that works offline."""
