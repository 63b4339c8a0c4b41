"""Pure functions from the finished model to diagnostics."""
