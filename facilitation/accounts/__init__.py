"""Teachers' accounts, with no e-mail: each begins, and is recovered, by a one-time link."""
