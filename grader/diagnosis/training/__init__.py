"""Analysis of parts that minimise another part."""
