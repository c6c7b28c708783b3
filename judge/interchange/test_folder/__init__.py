"""Plain folders of inputs and answers."""
