"""Access to language models, hosted or in this process."""
