"""Bodies that may hold a pack, a deck's file or a record. Only a worker parses a large one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request
from pydantic import BaseModel, ValidationError

from fourcrowns.errors import BadInput
from fourcrowns.server.answers import NOT_JSON, first_mistake
from fourcrowns.server.context import Caller, TheHall
from fourcrowns.server.guards import BodyReader
from fourcrowns.server.reading import SMALL_BYTES, SMALL_VALUES, parse_json
from fourcrowns.server.schema import SCHEMAS, UPLOADED
from fourcrowns.table.process_pool import ProcessPool

Model = TypeVar("Model", bound=BaseModel)
T = TypeVar("T")


def takes(model: type[BaseModel]) -> dict[str, Any]:
    """For a route's `openapi_extra`, since FastAPI is not shown the body."""
    UPLOADED.add(model)
    content = {"application/json": {"schema": {"$ref": SCHEMAS + model.__name__}}}
    return {"requestBody": {"required": True, "content": content}}


@dataclass(frozen=True)
class Upload:
    request: Request
    hall: TheHall
    caller: Caller

    async def small(self, model: type[Model]) -> Model | None:
        """The body, if it is small enough to read on the event loop."""
        body = await self._body()
        if len(body) > SMALL_BYTES:
            return None
        return _read(body, model, self.hall.limits.nesting, SMALL_VALUES)

    async def give(
        self,
        work: Callable[..., T],
        model: type[BaseModel],
        *rest: Any,
        most: int | None = None,
        workers: ProcessPool | None = None,
    ) -> T:
        """Have a worker read the body, of at most so many bytes, and call `work(body, *rest)`."""
        job = (await self._body(most), model, self.hall.limits.nesting, work, rest)
        return await self.hall.setups.in_a_worker(self.caller, _read_and_do, *job, workers=workers)

    async def _body(self, most: int | None = None) -> bytes:
        # Another site's page cannot send this type without the browser asking us first.
        if "json" not in self.request.headers.get("content-type", "json").partition(";")[0]:
            raise BadInput(NOT_JSON)
        reader: BodyReader = self.request.scope["body_reader"]
        return await reader.read(most)


async def the_upload(request: Request, hall: TheHall, caller: Caller) -> Upload:
    return Upload(request, hall, caller)


Uploaded = Annotated[Upload, Depends(the_upload)]


def _read(body: bytes, model: type[Model], nesting: int, most_values: int | None = None) -> Model:
    try:
        return model.model_validate(parse_json(body, nesting, most_values))
    except ValidationError as error:
        found = [{**each, "loc": ("body", *each["loc"])} for each in error.errors()]
        raise BadInput(first_mistake(found)) from None


def _read_and_do(
    body: bytes, model: type[BaseModel], nesting: int, work: Callable[..., T], rest: tuple[Any, ...]
) -> T:
    return work(_read(body, model, nesting), *rest)
