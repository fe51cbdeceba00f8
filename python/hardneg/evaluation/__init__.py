"""Fine-tunes a retriever on a work folder's exports, and scores it against other recipes."""
