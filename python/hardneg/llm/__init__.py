"""Asks OpenAI-compatible endpoints for JSON, and never pays for a reply twice."""
