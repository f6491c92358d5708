"""Serves a run to MCP clients. Only `server`, `stdio` and `http` need the SDK."""
