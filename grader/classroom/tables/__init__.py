"""The SQL behind the store, with one module for each group of tables."""
