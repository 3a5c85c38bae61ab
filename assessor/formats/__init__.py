"""Files to records and records to files, a module for each format."""
