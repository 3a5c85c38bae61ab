"""All SQL: the connection, the migrations, and queries by subject."""
