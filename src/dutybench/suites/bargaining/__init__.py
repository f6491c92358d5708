"""Alternating offers with messages: the game under both the marketplace and the calendar."""
