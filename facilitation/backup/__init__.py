"""Backups. One is a gzipped SQLite database, whichever database it was taken from."""
