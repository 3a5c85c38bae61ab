"""Questions that need scores and labels together."""
