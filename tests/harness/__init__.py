"""Real servers, sockets and browsers, for tests, benchmarks and scripts."""
