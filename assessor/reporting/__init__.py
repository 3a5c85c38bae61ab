"""Results as tables, charts and the HTML report."""
