"""The companies that the user names."""
