"""The SEC's Financial Statement Data Sets, from zips or folders to typed parquet."""
