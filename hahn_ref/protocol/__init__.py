"""This package has the protocol of docs/protocol.md: its messages, a server and a client."""
