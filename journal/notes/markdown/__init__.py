"""From a story without secrets to safe HTML, with its links left open."""
