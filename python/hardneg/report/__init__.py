"""The HTML report on a work folder."""
