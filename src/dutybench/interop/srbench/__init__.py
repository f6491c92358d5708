"""SocialReasoning-Bench's task files and results."""
