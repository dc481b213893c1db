"""Lesson plans: those that are shipped, and a teacher's own."""
