"""The JSON API. docs/protocol.md describes it."""
