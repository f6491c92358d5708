"""Who can fill a seat: a script, a model, the user's own code or service, or a person."""
