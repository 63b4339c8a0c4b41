"""HTML, addresses and words that every output shares."""
