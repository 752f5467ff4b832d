"""The JSON Schema of a definition, for editors' completion and hover help."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from generator.definitions.base import Definition
from generator.games.registry import PACKAGES, game_named

_DIALECT = GenerateJsonSchema.schema_dialect


class _AsWritten(GenerateJsonSchema):
    """Files as users write them: with `extends` any key may be left out, and one value may stand for a list."""

    def field_is_required(self, field: Any, total: bool) -> bool:
        return False

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def tuple_schema(self, schema: Any) -> dict[str, Any]:
        described = super().tuple_schema(schema)
        return described if "$ref" in described.get("items", {}) else described | {"type": ["array", "string"]}

    def default_schema(self, schema: Any) -> dict[str, Any]:
        inner, default = self.generate_inner(schema["schema"]), schema.get("default")
        # A length is kept in mm, which is not always the unit of a bare number.
        plain = isinstance(default, str | int) and default != ""
        return inner | {"default": default} if plain else inner


def model_schema(model: type[BaseModel]) -> dict[str, Any]:
    return {"$schema": _DIALECT, **model.model_json_schema(schema_generator=_AsWritten)}


def definition_schema() -> dict[str, Any]:
    models = {name: game_named(name).model for name in PACKAGES}
    wanted: list[type[BaseModel]] = list(dict.fromkeys([Definition, *models.values()]))
    definitions = models_json_schema([(model, "validation") for model in wanted], schema_generator=_AsWritten)[1][
        "$defs"
    ]
    properties = dict(definitions[Definition.__name__]["properties"])
    properties["game"] = {"enum": list(models), "description": properties["game"]["description"]}
    conditions = []
    for name, model in models.items():
        own = definitions[model.__name__]["properties"]
        for section in model.tabular:
            own[section]["type"] = ["object", "string"]
        for key, field in model.model_fields.items():
            own[key]["description"] = field.description
            properties.setdefault(key, {"description": field.description})
        named = [{"properties": {key: {"const": name}}, "required": [key]} for key in ("game", "extends")]
        conditions.append({"if": {"anyOf": named}, "then": {"$ref": f"#/$defs/{model.__name__}"}})
    return {
        "$schema": _DIALECT,
        "title": "A Tilepress definition",
        "type": "object",
        "properties": properties,
        "additionalProperties": False,
        "allOf": conditions,
        "$defs": definitions,
    }
