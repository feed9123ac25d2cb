"""Learning management systems: parsing their downloads and filling their gradebooks."""
