"""The four games as plain Python: no Django, and no I/O beyond reading their own data."""
