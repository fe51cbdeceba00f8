"""Hard-negative training data for financial retrievers, built from SEC filings."""
