"""What happens around every importer: finding problems, naming them and storing them."""
