"""The OpenAPI schema, with each game's view in it."""

from typing import Any

from fastapi import FastAPI
from fastapi.encoders import jsonable_encoder
from fastapi.openapi.utils import get_openapi
from pydantic import BaseModel, TypeAdapter

from fourcrowns.registry import all_games

SCHEMAS = "#/components/schemas/"
UPLOADED: set[type[BaseModel]] = set()
"""The bodies that routes read for themselves."""


def schema_of(app: FastAPI) -> dict[str, Any]:
    schema = get_openapi(title=app.title, version=app.version, routes=app.routes)
    components = schema["components"]["schemas"]
    for model in UPLOADED:
        found = jsonable_encoder(
            model.model_json_schema(ref_template=SCHEMAS + "{model}"), exclude_none=True
        )
        components.update(found.pop("$defs", {}) | {model.__name__: found})
    schema["components"]["schemas"] = components = dict(sorted(components.items()))
    views = []
    for game in all_games():
        # Prefixed with the game's name, since two games may each have a CardFace.
        for name, root in (("View", game.view_type), ("Catalogue", game.catalogue_type)):
            found = TypeAdapter(root).json_schema(ref_template=f"{SCHEMAS}{game.name}.{{model}}")
            parts = found.pop("$defs", {}) | {name: found}
            components.update({f"{game.name}.{key}": part for key, part in parts.items()})
        views.append({"$ref": f"{SCHEMAS}{game.name}.View"})
    components["Snapshot"]["properties"]["view"] = {"anyOf": [*views, {"type": "null"}]}
    return schema
