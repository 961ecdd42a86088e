"""Benchmarks: the product and its peers, in the same run. docs/performance.md has the figures."""
