"""Imports. Each is all or nothing, can be repeated, and says what it read and left out."""
