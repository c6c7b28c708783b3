"""What the built-in languages need once there is a source to build or a crash to explain."""
