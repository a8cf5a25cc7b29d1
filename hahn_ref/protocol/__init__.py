"""The engine protocol of docs/protocol.md: its messages, the reference behind it, its client."""
