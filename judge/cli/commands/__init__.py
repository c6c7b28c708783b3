"""Each module has one function, ``command``, and is imported only when it is asked for."""
