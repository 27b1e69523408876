"""Holds `unsugar backport` against real interpreters."""
