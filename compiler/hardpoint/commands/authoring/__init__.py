"""What the commands that write into a project share."""
