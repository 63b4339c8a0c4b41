"""What the commands that look an entry up and print it share."""
