"""From the bytes of one file to a note with its secrets cut."""
