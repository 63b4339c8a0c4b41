"""Side-by-side measurements. `make bench` runs them all, and `make bench ONLY=site` one topic."""
