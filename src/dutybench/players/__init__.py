"""Who can fill a seat: a script, a model, or the user's own code."""
