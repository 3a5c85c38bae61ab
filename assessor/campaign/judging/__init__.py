"""One person at work: their queue, their entries and their undo."""
