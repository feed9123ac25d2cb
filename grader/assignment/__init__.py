"""A built assignment: its records, and finding and loading them."""
