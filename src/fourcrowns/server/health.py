"""Routes about the server itself."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from fourcrowns.server.context import TheHall
from fourcrowns.server.guards import address_of
from fourcrowns.table.refusals import Unavailable

router = APIRouter()


class Health(BaseModel):
    ok: bool = True
    tables: int
    """Awake on this node."""
    clocks: int
    """Of those, the ones whose clock and bots this node runs."""
    sockets: int


class Address(BaseModel):
    lan: str | None


@router.get("/api/health")
async def health(hall: TheHall, request: Request) -> Health:
    """503 if the database cannot be written to."""
    if not await hall.store.can_write():
        raise Unavailable("the server cannot write to its database")
    sockets = request.app.state.sockets.taken
    return Health(tables=len(hall.awake), clocks=len(hall.stewards), sockets=sockets)


@router.get("/api/address")
async def address(hall: TheHall, request: Request) -> Address:
    """For invite links, when the host's own browser is on an address that only it can open."""
    local = address_of(request) in ("127.0.0.1", "::1")
    return Address(lan=hall.settings.lan_address if local else None)
