"""Work on text alone: words to find and mark, blocks to show, hashes, and a model's prompts."""
