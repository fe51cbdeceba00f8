"""Lines the chunks of a user's own pipeline up with the parsed filings."""
