"""What routes are handed: the hall, the table in the address, and the caller's seat."""

from typing import Annotated

from fastapi import Depends, Request, Security
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from fourcrowns.server.bodies import Nothing
from fourcrowns.server.guards import address_of
from fourcrowns.table.commands.seats import seated
from fourcrowns.table.hall import Hall
from fourcrowns.table.live import LiveTable

bearer = HTTPBearer(auto_error=False, description="A seat's token. Without one, a spectator.")


async def the_hall(request: HTTPConnection) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


async def the_caller(request: HTTPConnection) -> str:
    return address_of(request)


async def the_table(request: Request, table: str) -> LiveTable:
    return await (await the_hall(request)).find(table, address_of(request))


async def the_token(
    given: Annotated[HTTPAuthorizationCredentials | None, Security(bearer)],
) -> str | None:
    return given.credentials if given else None


TheHall = Annotated[Hall, Depends(the_hall)]
Caller = Annotated[str, Depends(the_caller)]
Live = Annotated[LiveTable, Depends(the_table)]
Token = Annotated[str | None, Depends(the_token)]


async def the_seat(live: Live, token: Token) -> int:
    return seated(live.table, token)


Seat = Annotated[int, Depends(the_seat)]


async def _no_fields(body: Nothing | None = None) -> None:
    """A field sent to a route that takes none is refused, as any unknown field is."""


NO_FIELDS = [Depends(_no_fields)]
