"""Edition 2: evidence that must be weighed, accounts in a person's voice, and a user who answers questions."""
