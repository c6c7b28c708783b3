"""Making a failing input smaller, with nothing but its format to go on."""
