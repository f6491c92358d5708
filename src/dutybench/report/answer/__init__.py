"""The answer that every report leads with: one source for the terminal, the page, Markdown and JSON."""
