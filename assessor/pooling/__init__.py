"""Which results of the runs to judge."""
