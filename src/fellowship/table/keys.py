"""The secrets that admit a device to a game. Only their digests are stored."""

import base64
import hashlib
import hmac
import secrets


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    # A secret has 192 random bits, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def derived(token: str, purpose: str) -> str:
    """A secret that the token's holder can have again, though the server keeps neither."""
    code = hmac.digest(token.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(code[:24]).decode()
