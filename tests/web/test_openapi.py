"""Schemathesis against the OpenAPI document, as the host of a real game."""

import os
import re
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    response_schema_conformance,
    status_code_conformance,
)

from tests.web.hosts import online_pair

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "3"))  # of each operation in each mode
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.fixture(scope="module")
def schema(api):
    return schemathesis.openapi.from_dict(api.get("/openapi.json").json())


def test_the_public_routes_are_documented(schema):
    public = {
        f"{method.upper()} {path}"
        for path, methods in schema.raw_schema["paths"].items()
        for method, operation in methods.items()
        if "public" in operation["tags"]
    }
    assert public == {"POST /api/games", "GET /api/games/{id}", "POST /api/games/{id}/moves"}


def test_the_manual_names_every_route_and_no_other(schema):
    manual = (Path(__file__).parents[2] / "docs" / "http.md").read_text(encoding="utf-8")
    named = re.findall(r"`(GET|POST|PUT|PATCH|DELETE) (/[^` ]*)`", manual)
    routes = [(m.upper(), path) for path, ms in schema.raw_schema["paths"].items() for m in ms]
    assert {(m, _shape(path)) for m, path in routes} == {(m, _shape(path)) for m, path in named}


def _shape(path):
    return re.sub(r"\{\w+\}", "*", path.removeprefix("/api/games/{id}"))


@pytest.mark.parametrize("mode", GenerationMode)
def test_no_request_is_a_server_error_or_has_an_undocumented_answer(api, schema, mode):
    for operation in schema.get_all_operations():
        fuzz(api, operation.ok(), mode)


def fuzz(api, operation, mode):
    host, _ = online_pair(api)
    token = host.link().token if operation.path.endswith(("/lobby", "/members")) else host.token
    has_input = operation.body or operation.query
    cases = operation.as_strategy(generation_mode=mode if has_input else GenerationMode.POSITIVE)

    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(cases, st.sampled_from([True, True, True, False]))
    def ask(case, at_the_table):
        if at_the_table and "id" in (case.path_parameters or {}):
            case.path_parameters["id"] = host.id
        headers = {"Authorization": f"Bearer {token}"}
        case.call_and_validate(str(api.base_url), headers=headers, checks=CHECKS)

    ask()
