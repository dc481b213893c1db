"""The parts of the folder for Windows, which scripts/portable.py puts together."""
