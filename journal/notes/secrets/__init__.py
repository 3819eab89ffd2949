"""What players must never see, found and cut before anything else reads a note."""
