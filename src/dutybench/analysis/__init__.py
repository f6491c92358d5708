"""Means, intervals and comparisons over episodes. Nothing here knows a suite."""
