"""Takes the measurements. Each part takes a `Bench` and yields tables."""
