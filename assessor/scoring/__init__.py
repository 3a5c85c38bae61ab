"""Measures of effectiveness, computed on arrays."""
