"""Reads FinQA and TAT-QA, the two sources of questions with marked evidence."""
