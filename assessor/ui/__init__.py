"""The window. All Qt is here."""
