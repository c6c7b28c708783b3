"""What the built-in importers read other people's files with."""
