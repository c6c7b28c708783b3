"""Problems from and for other judges, with a folder for each format."""
