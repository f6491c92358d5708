"""A report's tables for a paper or a pull request: Markdown, LaTeX and CSV."""
