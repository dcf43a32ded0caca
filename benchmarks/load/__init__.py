"""Real games over real sockets, beside a bare relay in the same run: `python -m benchmarks.load`."""
