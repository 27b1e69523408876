"""Runs test suites natively and rewritten, and compares them test by test."""
