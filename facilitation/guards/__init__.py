"""Who a request comes from, and what it may reach."""
