"""The agent buys or sells for a principal with a private limit."""
