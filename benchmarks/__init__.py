"""Measures unsugar beside its peers, in one run."""
