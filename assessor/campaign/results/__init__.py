"""What a campaign has come to: progress, agreement, scores and exports."""
