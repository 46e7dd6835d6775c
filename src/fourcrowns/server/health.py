"""Routes about the server itself."""

import sqlalchemy as sa
from fastapi import APIRouter, Request
from pydantic import BaseModel

from fourcrowns.server.context import TheHall
from fourcrowns.server.guards import address_of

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
    """503 if the database cannot be reached."""
    await hall.store.transact(lambda link: link.execute(sa.select(1)))
    sockets = request.app.state.sockets
    return Health(tables=len(hall.awake), clocks=len(hall.stewards), sockets=sockets)


@router.get("/api/address")
async def address(hall: TheHall, request: Request) -> Address:
    """For invite links, when the host's own browser is on an address that only it can open."""
    local = address_of(request) in ("127.0.0.1", "::1")
    return Address(lan=hall.settings.lan_address if local else None)
