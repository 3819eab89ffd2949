"""The two ends of a build that touch the world: reading the folder, and writing, serving or publishing."""
