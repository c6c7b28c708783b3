"""What there is to learn, and its names: techniques, lessons, the stages of the path, and tags."""
