"""Teachers' accounts, with no e-mail: every account begins, and is recovered, by a one-time link."""
