"""Turns refusals into answers."""

from collections.abc import Sequence

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response

from fourcrowns.packs.mistakes import Error, describe
from fourcrowns.table import refusals

STATUS: dict[type[Exception], int] = {
    refusals.NotSeated: 401,
    refusals.NotAllowed: 403,
    refusals.NotFound: 404,
    refusals.Conflict: 409,
    refusals.TooLarge: 413,
    refusals.TooMany: 429,
    refusals.Failed: 500,
    refusals.Unavailable: 503,
}
NOT_JSON = "body: send it as application/json"


def status_of(error: Exception) -> int:
    return STATUS.get(type(error), 422)


def json_response(text: str | bytes, status: int = 200) -> Response:
    """For JSON that is already written."""
    return Response(text, status, media_type="application/json")


def first_mistake(errors: Sequence[Error]) -> str:
    """The one mistake to report. A misspelt field explains a missing one, so it goes first."""
    first = min(errors, key=lambda each: each["type"] != "extra_forbidden")
    if tuple(first["loc"]) == ("body",) and isinstance(first["input"], bytes):
        return NOT_JSON  # FastAPI leaves a body of another type unparsed
    return describe([{**first, "loc": first["loc"][1:] or first["loc"]}], None)


def refusal_response(error: Exception) -> JSONResponse:
    detail = (
        first_mistake(error.errors()) if isinstance(error, RequestValidationError) else str(error)
    )
    return JSONResponse({"detail": detail}, status_of(error))
