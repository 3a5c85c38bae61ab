"""Rankers over the project's documents, and near-duplicates among them."""
