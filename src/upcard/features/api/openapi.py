"""Generates the OpenAPI document from the routes and their types."""

import inspect
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.json import schema_components

from upcard import __version__
from upcard.features.api import shapes
from upcard.features.api.events import START_HEADER
from upcard.features.api.operation import BASE, Operation
from upcard.runtime.feature import Feature

Json = dict[str, Any]

PATH = "/openapi.json"
_SCHEMAS = "#/components/schemas/"
_FAILURES = {
    400: "The request cannot be read.",
    401: "The key is missing, wrong or revoked.",
    503: "The database cannot be reached. Send the same request again.",
}
_ITSELF = {
    "operationId": "get_openapi",
    "summary": "Gives this document.",
    "security": [],
    "responses": {
        "200": {"description": "This document.", "content": {"application/json": {}}},
        "404": {"description": "The API is off, as no key exists."},
    },
}


def document(operations: Sequence[Operation], features: Iterable[Feature]) -> Json:
    events = shapes.event_types(features)
    types = [each for one in operations for each in (one.takes, one.gives)]
    types += [*events, shapes.Problem]
    _, schemas = schema_components(types, ref_template=_SCHEMAS + "{name}")
    tags = {each.__struct_config__.tag: _reference(each)["$ref"] for each in events}
    schemas["Event"] = {
        "oneOf": [*map(_reference, events)],
        "discriminator": {"propertyName": "type", "mapping": tags},
    }
    paths = {BASE + each.path: {each.method.lower(): _route(each, schemas)} for each in operations}
    return {
        "openapi": "3.1.0",
        "info": {"title": "upcard", "version": __version__},
        "security": [{"key": []}],
        "paths": paths | {BASE + PATH: {"get": _ITSELF}},
        "components": {
            "schemas": schemas,
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
        },
    }


def _route(operation: Operation, schemas: Json) -> Json:
    """Describes a route. The type of its parameters is taken out of `schemas`."""
    summary, _, more = (inspect.getdoc(operation.handler) or "").partition("\n\n")
    failures = sorted((_FAILURES | dict(operation.failures)).items())
    route: Json = {
        "operationId": operation.handler.__name__,
        "summary": summary,
        "description": more or summary,
        "responses": _success(operation)
        | {str(status): {"description": why, **_body(shapes.Problem)} for status, why in failures},
    }
    # The HTTP server itself answers an address that is too long, before any route is chosen.
    route["responses"]["400"]["content"]["text/plain"] = {"schema": {"type": "string"}}
    if operation.method == "POST":
        return route | {"requestBody": {"required": True, **_body(operation.takes)}}
    taken = schemas.pop(operation.takes.__name__)
    parameters = [
        {
            "name": name,
            "in": "path" if f"{{{name}}}" in operation.path else "query",
            "required": name in taken["required"],
            "schema": schema,
        }
        for name, schema in taken["properties"].items()
    ]
    return route | {"parameters": parameters}


def _success(operation: Operation) -> Json:
    plain = {"200": {"description": operation.gives.__doc__, **_body(operation.gives)}}
    if operation.streams is None:
        return plain
    start = {"description": "The id that the first event follows.", "schema": {"type": "integer"}}
    opened = {"description": "Each message is one event.", "headers": {START_HEADER: start}}
    return {"101": opened | _body(operation.streams), **plain}


def _body(kind: type[Struct]) -> Json:
    return {"content": {"application/json": {"schema": _reference(kind)}}}


def _reference(kind: type[Struct]) -> Json:
    return {"$ref": _SCHEMAS + kind.__name__}
