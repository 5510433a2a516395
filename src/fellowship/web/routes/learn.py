"""The tutorial and the reference."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic_core import to_json
from typing_extensions import TypedDict

from fellowship.table.refusal import Refusal
from fellowship.text import wording
from fellowship.text.reference import Entry, entry_index
from fellowship.text.search import LONGEST_QUESTION, search
from fellowship.tutorial import CHAPTERS
from fellowship.web.access import Founding, ThisSite
from fellowship.web.models import Admission, Language

router = APIRouter(prefix="/api", tags=["learn"])


class Paragraph(TypedDict):
    text: str
    ruling: bool
    heading: str
    name: str


class Article(TypedDict):
    id: str
    section: str
    title: str
    paragraphs: list[Paragraph]
    related: list[str]


class Book(TypedDict):
    sections: dict[str, str]  # their headings
    entries: list[Article]
    index: dict[str, str]


class Match(TypedDict):
    id: str
    title: str
    paragraph: int
    passage: str
    marks: list[str]


@router.get("/lessons")
async def list_chapters() -> list[str]:
    return list(CHAPTERS)


@router.post("/lessons/{chapter}")
async def begin_chapter(site: Founding, chapter: str) -> Admission:
    """A game that keeps to the chapter's script, and that no list of games shows."""
    if chapter not in CHAPTERS:
        raise Refusal("not_found")
    table, token = await site.hall.create(CHAPTERS[chapter].begin(), lesson=chapter)
    return Admission(id=table.sitting.id, token=token)


@router.get("/reference/{lang}", response_model=Book)
async def reference(lang: Language) -> Response:
    """Every rule and card, and for each id that a player can meet, the entry that explains it."""
    return Response(_reference(lang), media_type="application/json")


@router.get("/reference/{lang}/search")
async def search_reference(
    site: ThisSite, lang: Language, q: Annotated[str, Query(max_length=LONGEST_QUESTION)]
) -> list[Match]:
    """The entries and cards that answer a question, the best first."""
    # Building the index would hold every table still for half a second.
    matches = await site.pool.run("reference", search, q, lang)
    return [
        Match(id=id, title=title, paragraph=paragraph, passage=passage, marks=marks)
        for id, title, paragraph, passage, marks in matches
    ]


@cache
def _reference(lang: str) -> bytes:
    words = wording(lang)
    entries = list(map(_article, words.reference()))
    sections = {each["section"]: words.text(f"rule-section-{each['section']}") for each in entries}
    return to_json(Book(sections=sections, entries=entries, index=entry_index()))


def _article(entry: Entry) -> Article:
    return {
        "id": entry.id,
        "section": entry.section,
        "title": entry.title,
        "paragraphs": [
            Paragraph(text=text, ruling=ruling, heading=heading, name=name)
            for text, ruling, heading, name in entry.paragraphs
        ],
        "related": entry.related,
    }
