"""Arguments in, words out. Each command loads only what it needs."""
