"""Reading a session afterwards: transcripts, replay, search and the teacher's own marks."""
