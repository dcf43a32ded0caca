"""The bus, the visitor directory and the counters of a cluster. Its driver comes with the `cluster` extra."""
