"""Use cases: each loads, applies and saves inside one transaction."""
