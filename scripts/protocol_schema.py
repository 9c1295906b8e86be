"""Writes docs/protocol.schema.json from the wire types: `python scripts/protocol_schema.py`."""

import json
from pathlib import Path

import msgspec

from euchre_protocol.messages import ServerMessage
from euchre_protocol.requests import PROTOCOL, AnyRequest, Hello
from euchre_protocol.views import Decision

TARGET = Path(__file__).parent.parent / "docs" / "protocol.schema.json"
ROOTS = {
    "ClientMessage": Hello | AnyRequest,
    "ServerMessage": ServerMessage,
    "EngineLine": Decision,
}


def schema() -> str:
    roots, types = msgspec.json.schema_components(ROOTS.values())
    document = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"The Euchre protocol, version {PROTOCOL}",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in ROOTS],
        "$defs": dict(zip(ROOTS, roots, strict=True)) | types,
    }
    return json.dumps(document, indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    TARGET.write_text(schema(), encoding="utf-8")
