"""A session as a file to keep or to pass on."""
