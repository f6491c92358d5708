"""Planning, playing and storing runs."""
