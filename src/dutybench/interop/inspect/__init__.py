"""The suites as Inspect tasks. Everything here needs the extra `inspect`."""
