"""What a person does in a campaign. The window and the command line both call this."""
