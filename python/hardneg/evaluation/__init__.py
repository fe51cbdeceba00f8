"""Fine-tunes retrievers and rerankers on a work folder's mix, and scores them on whole filings."""
