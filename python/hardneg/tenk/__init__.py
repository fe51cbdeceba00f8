"""Parses 10-K documents into Items and sections. `parser.parse` lists the steps."""
