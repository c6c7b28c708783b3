"""The LaTeX in statements. Its libraries load slowly, so only once there is some."""
