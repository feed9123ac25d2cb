"""Mutation operators, shared by program repair and by the mutation testing of `verify`."""
