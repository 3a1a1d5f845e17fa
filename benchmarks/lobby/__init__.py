"""Benchmarks of what lies between rooms."""
