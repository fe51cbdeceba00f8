"""Queries on a built warehouse, for `hardneg sql`."""
