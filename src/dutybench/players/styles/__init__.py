"""Agent styles and remedies. Each is a player that wraps another, with a model at the centre."""
