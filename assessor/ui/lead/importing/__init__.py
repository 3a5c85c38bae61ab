"""Dropped files: what each is taken for, and importing them."""
