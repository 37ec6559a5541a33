"""The wire's envelopes and message unions: `socket` for the WebSocket, `api_*` for HTTP."""
