"""Downloads from the SEC."""
