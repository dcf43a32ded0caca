"""Tables in a node's memory: committing decisions, telling sockets, and acting when a deadline comes."""
