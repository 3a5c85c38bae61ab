"""Sharing out the work, and getting it back."""
