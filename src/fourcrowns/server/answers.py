"""Turns refusals into answers."""

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from fourcrowns.engine.content import describe
from fourcrowns.table import refusals

STATUS: dict[type[Exception], int] = {
    refusals.NotSeated: 401,
    refusals.NotAllowed: 403,
    refusals.NotFound: 404,
    refusals.Conflict: 409,
    refusals.TooLarge: 413,
    refusals.TooMany: 429,
    refusals.Unavailable: 503,
}


def status_of(error: Exception) -> int:
    return STATUS.get(type(error), 422)


def refusal_response(error: Exception) -> JSONResponse:
    detail = str(error)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        detail = describe([first | {"loc": first["loc"][1:] or first["loc"]}], None)
    return JSONResponse({"detail": detail}, status_of(error))
