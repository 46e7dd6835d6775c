"""Turns refusals into answers."""

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from fourcrowns.engine.mistakes import describe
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
        # A misspelt field explains a missing one, so it goes first.
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        detail = describe([first | {"loc": first["loc"][1:] or first["loc"]}], None)
    return JSONResponse({"detail": detail}, status_of(error))
