"""What `journal session` writes."""
