"""Measures Campaign Journal beside Hugo and Material for MkDocs. Start with `python -m benchmarks --help`."""
