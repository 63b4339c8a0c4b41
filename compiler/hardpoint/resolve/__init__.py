"""Plain trees become one finished model."""
