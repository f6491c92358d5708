"""Does an AI agent serve the person it acts for?"""
