"""Growing the pool from the runs, and looking at what it holds."""
