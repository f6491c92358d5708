"""Calendar tasks from a real calendar export."""
