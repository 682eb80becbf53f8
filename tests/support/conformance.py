"""Checks a sandbox's traffic against the Bot API's own description, and TDLib's HTML parser.

    async with serve_sandbox(clock) as telegram:
        check_conformance(telegram)  # the first violation is raised when the sandbox closes

The description is not part of the project. Without it only the HTML is checked.
"""

import functools
import json
import re
from pathlib import Path

import tdjson

from bot.sandbox.errors import ApiError
from bot.sandbox.formatting import parse_html
from bot.sandbox.params import Upload

SPEC_PATH = Path(__file__).resolve().parents[3] / "shared" / "telegram-bot-api.json"
SCALARS = {"Integer": (int,), "Float": (int, float), "String": (str,), "Boolean": (bool,)}
# Telegram shows any other named entity as typed, which is never what was meant.
UNKNOWN_ENTITY = re.compile(r"&(?!(?:lt|gt|amp|quot);)[a-zA-Z]+;")
TAG = re.compile(r'(?:always|must be) ["“]?([a-z_]+)["”]?$')


class Nonconformity(AssertionError):
    pass


class Spec:
    def __init__(self, described):
        self.types = described["types"]
        self.methods = described["methods"]
        self.shapes = {
            name: Shape(entry.get("fields", []))
            for name, entry in (self.types | self.methods).items()
        }

    def check_request(self, method, params):
        if method not in self.methods:
            raise Nonconformity(f"{method} is not a Bot API method")
        attached = set(re.findall(r"attach://([^'\"]+)", str(params.get("media", ""))))
        self.check_fields({k: v for k, v in params.items() if k not in attached}, method, method)

    def check_result(self, method, result):
        self.check_any(result, self.methods[method]["returns"], f"{method}'s result")

    def check_update(self, update):
        self.check(update, "Update", "update")
        if len(update) != 2:
            raise Nonconformity(f"an update has exactly one kind, not {sorted(update)}")

    def check_any(self, value, types, path):
        problems = []
        for name in types:
            try:
                return self.check(value, name, path)
            except Nonconformity as problem:
                problems.append(str(problem))
        raise Nonconformity("; or ".join(problems))

    def check(self, value, name, path):
        if name in SCALARS:
            fits = type(value) in SCALARS[name]
        elif name == "InputFile":
            fits = isinstance(value, Upload)
        elif name.startswith("Array of "):
            fits = isinstance(value, list | tuple)
            for item in value if fits else ():
                self.check(item, name.removeprefix("Array of "), f"{path}[]")
        elif subtypes := self.types[name].get("subtypes"):
            return self.check_any(value, subtypes, path)
        elif fits := isinstance(value, dict):
            self.check_fields(value, name, path)
        if not fits:
            raise Nonconformity(f"{path} must be {name}, not {type(value).__name__}")
        return None

    def check_fields(self, value, name, path):
        shape = self.shapes[name]
        if missing := shape.required - value.keys():
            raise Nonconformity(f"{path} lacks {sorted(missing)} of {name}")
        for field, item in value.items():
            if field not in shape.types:
                raise Nonconformity(f"{path} has {field!r}, unknown to {name}")
            if shape.tags.get(field, item) != item:
                raise Nonconformity(f"{path}.{field} must be {shape.tags[field]!r} in {name}")
            self.check_any(item, shape.types[field], f"{path}.{field}")


class Shape:
    def __init__(self, fields):
        self.types = {field["name"]: field["types"] for field in fields}
        self.required = {field["name"] for field in fields if field["required"]}
        self.tags = {
            field["name"]: tag[1]
            for field in fields
            if field["name"] in ("type", "status") and (tag := TAG.search(field["description"]))
        }


@functools.cache
def load_spec():
    return Spec(json.loads(SPEC_PATH.read_bytes())) if SPEC_PATH.exists() else None


def ask_tdlib(request):
    return json.loads(tdjson.td_execute(json.dumps(request).encode()))


ask_tdlib({"@type": "setLogVerbosityLevel", "new_verbosity_level": 0})


def parse_with_tdlib(html):
    mode = {"@type": "textParseModeHTML"}
    return ask_tdlib({"@type": "parseTextEntities", "text": html, "parse_mode": mode})


def check_html(html, parse=parse_html):
    theirs = parse_with_tdlib(html)
    if theirs["@type"] == "error":
        raise Nonconformity(f"TDLib refuses {html!r}: {theirs['message']}")
    if unknown := UNKNOWN_ENTITY.search(html):
        raise Nonconformity(f"Telegram does not know the entity {unknown[0]} in {html!r}")
    try:
        ours = parse(html).text
    except ApiError as refusal:
        raise Nonconformity(f"TDLib accepts {html!r}, the sandbox does not: {refusal}") from None
    if ours != theirs["text"]:
        raise Nonconformity(f"TDLib reads {theirs['text']!r}, the sandbox {ours!r}")


def check_call(call):
    if spec := load_spec():
        spec.check_request(call.method, call.params)
        if call.status == 200 and call.method != "getUpdates":  # updates are checked as made
            spec.check_result(call.method, call.result)
    for holder in (call.params, call.params.get("media")):
        if isinstance(holder, dict) and str(holder.get("parse_mode")).lower() == "html":
            check_html(holder.get("text") or holder.get("caption") or "")


def check_conformance(sandbox):
    sandbox.on_call(check_call)
    if spec := load_spec():
        sandbox.on_update(spec.check_update)
