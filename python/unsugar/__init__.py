"""Rewrite syntactic sugar into the plain calls it stands for."""
