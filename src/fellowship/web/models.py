"""What the bodies and answers of many routes have in common."""

from typing import Annotated, Final, Literal

from pydantic import BaseModel, ConfigDict, Field

from fellowship.history import LONGEST_NAME, LONGEST_TITLE

LONGEST_SERIES: Final = 50  # of moves or results that are sent together

Language = Literal["en", "pl"]
Name = Annotated[str, Field(max_length=LONGEST_NAME)]
Title = Annotated[str, Field(max_length=LONGEST_TITLE)]


class Body(BaseModel):
    """A misspelt key or a value of the wrong type is refused, never guessed at."""

    model_config = ConfigDict(extra="forbid", strict=True)


class Versioned(Body):
    version: int


class Problem(BaseModel):
    code: str
    detail: str


class Admission(BaseModel):
    id: str
    token: str
