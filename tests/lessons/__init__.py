"""Whole lessons against the real server."""
