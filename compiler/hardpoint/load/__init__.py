"""Files become plain trees, packs and kinds."""
