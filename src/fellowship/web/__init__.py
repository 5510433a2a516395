"""The HTTP routes and the socket. Of these, docs/http.md says what is public."""
