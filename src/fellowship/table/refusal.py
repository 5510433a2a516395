"""How the table says no."""


class Refusal(Exception):
    """Nothing was changed. The catalogues word each code, with these details, as `server-CODE`."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
