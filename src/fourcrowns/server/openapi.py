"""Run this module to print the OpenAPI schema, from which the client's types are made."""

import json

from fourcrowns.server.app import routes

if __name__ == "__main__":
    print(json.dumps(routes().openapi()))
