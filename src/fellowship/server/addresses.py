"""Where each table's messages go. They are secrets, and so stay out of the database's backups."""

import asyncio
import logging
from pathlib import Path
from typing import Final

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from fellowship.history import replacing
from fellowship.table.refusal import Refusal
from fellowship.web.models import Language

log = logging.getLogger(__name__)


class Group(BaseModel):
    address: str = Field(repr=False)
    service: str
    language: Language


_FORMAT: Final = TypeAdapter(dict[str, Group])


class AddressBook:
    def __init__(self, folder: Path) -> None:
        self.groups: dict[str, Group] = {}  # by game
        self._path = folder / "addresses.json"
        self._writing = asyncio.Lock()
        try:
            self.groups = _FORMAT.validate_json(self._path.read_bytes())
        except FileNotFoundError:
            pass
        except ValidationError:  # which quotes what it read
            log.error("%s is damaged: give each game the address of its group again", self._path)

    async def enter(self, game: str, group: Group | None) -> None:
        async with self._writing:
            groups = {id: each for id, each in (self.groups | {game: group}).items() if each}
            if groups == self.groups:
                return
            try:
                await asyncio.to_thread(self._write, groups)
            except OSError as error:
                raise Refusal("storage", cause=error.strerror) from None
            self.groups = groups

    def _write(self, groups: dict[str, Group]) -> None:
        with replacing(self._path, private=True) as file:
            file.write(_FORMAT.dump_json(groups))
