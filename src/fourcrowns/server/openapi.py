"""The OpenAPI schema, with each game's view in it. Run this module to print it."""

import json
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from fourcrowns.registry import all_games

SCHEMAS = "#/components/schemas/"


def schema_of(app: FastAPI) -> dict[str, Any]:
    schema = get_openapi(title=app.title, version=app.version, routes=app.routes)
    components = schema["components"]["schemas"]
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


if __name__ == "__main__":
    from fourcrowns.server.app import routes

    print(json.dumps(schema_of(routes())))
