"""Writes a dataset as a Hugging Face repository."""
