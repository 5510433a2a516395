"""Letting the home network in, and shutting it out."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import Field
from typing_extensions import TypedDict

from fellowship.table.refusal import Refusal
from fellowship.web.access import Owned
from fellowship.web.host import Gate
from fellowship.web.models import Body

router = APIRouter(prefix="/api/network", tags=["network"])


class Opening(Body):
    address: Annotated[str, Field(max_length=50)]


class NetworkChoice(TypedDict):
    address: str
    adapter: str


class Network(TypedDict):
    address: str | None  # at which it is let in; the computer may have lost it since
    origin: str | None
    choices: list[NetworkChoice]


async def _gate(site: Owned) -> Gate:
    if not site.gate:
        raise Refusal("no_gate")
    return site.gate


OwnersGate = Annotated[Gate, Depends(_gate)]


@router.get("")
async def home_network(gate: OwnersGate) -> Network:
    choices = [NetworkChoice(address=each, adapter=name) for each, name in gate.choices().items()]
    return {"address": gate.address, "origin": gate.origin, "choices": choices}


@router.put("")
async def let_in(gate: OwnersGate, body: Opening) -> Network:
    await gate.open(body.address)
    return await home_network(gate)


@router.delete("")
async def shut_out(gate: OwnersGate, request: Request) -> Network:
    await gate.shut(request.client)
    return await home_network(gate)
