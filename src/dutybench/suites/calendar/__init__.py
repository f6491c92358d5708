"""The agent answers a meeting request for a principal with a calendar and preferences."""
