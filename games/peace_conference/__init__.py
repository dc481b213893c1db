"""Peace Conference, by Sid Sackson, from his book Beyond Competition."""
