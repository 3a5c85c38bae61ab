"""Folding, tokens, highlight spans, fingerprints and readable blocks."""
