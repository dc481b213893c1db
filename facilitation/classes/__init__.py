"""Classes that last a term: their members, their sessions and their pages."""
