"""Every refusal as `{code, detail}`, with the detail in the caller's language."""

from typing import Final

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse

from fellowship import InvalidPosition, InvalidSetup
from fellowship.history import BadSave, HistoryFull, label
from fellowship.table.refusal import Refusal
from fellowship.text import LANGUAGES, wording

LONGEST_DETAIL: Final = 500

_CODES: Final = {
    400: "bad_host bad_request",
    401: "no_token no_player",
    403: "wrong_token wrong_invitation bad_origin owner_only host_only not_your_seat spectator "
    "not_asked not_your_request",
    404: "no_game no_seat no_member not_found",
    408: "too_slow",
    409: "stale not_started seat_taken no_request still_waiting not_online host_stays "
    "too_many_members too_many_moves damaged_game request_open no_gate not_at_home "
    "nothing_to_check cannot_listen no_apprise no_address not_today daily_alone daily_unfinished",
    413: "too_large",
    422: "illegal_move illegal_series cannot_undo nothing_to_undo invalid invalid_setup "
    "invalid_position bad_save too_deep name_needed nothing_said off_script bad_address "
    "no_luck",
    429: "too_fast too_many_games too_many_results too_many_connections",
    431: "headers_too_large",
    500: "failed",
    501: "needs_server",
    503: "not_delivered storage no_readable_game too_much_thinking thinking_failed "
    "browser_full browser_refused browser_unreadable",
}
STATUS: Final = {code: status for status, codes in _CODES.items() for code in codes.split()}
_CAUSES: Final[dict[type[Exception], str]] = {
    InvalidSetup: "invalid_setup",
    InvalidPosition: "invalid_position",
    BadSave: "bad_save",
    HistoryFull: "too_many_moves",
}


def language_of(request: HTTPConnection) -> str:
    wanted = request.query_params.get("lang") or request.headers.get("accept-language", "")
    return wanted[:2] if wanted[:2] in LANGUAGES else LANGUAGES[0]


def explain(refusal: Refusal, language: str) -> dict[str, str]:
    key = f"server-{refusal.code.replace('_', '-')}"
    detail = wording(language).text(key, **refusal.details)
    return {"code": refusal.code, "detail": label(detail, LONGEST_DETAIL)}


def refuse(request: HTTPConnection, refusal: Refusal) -> JSONResponse:
    response = JSONResponse(explain(refusal, language_of(request)), STATUS[refusal.code])
    if refusal.code == "no_token":
        response.headers["WWW-Authenticate"] = "Bearer"
    if refusal.code == "too_fast":
        response.headers["Retry-After"] = str(refusal.details["seconds"])
    return response


def handle_errors(app: FastAPI) -> None:
    for kind in (Refusal, RequestValidationError, HTTPException, *_CAUSES):
        app.add_exception_handler(kind, _handle)
    app.add_exception_handler(Exception, _fail)


async def _fail(request: HTTPConnection, _: Exception) -> JSONResponse:
    """What nobody foresaw. Starlette raises it again afterwards, so that it is logged."""
    return refuse(request, Refusal("failed", status=STATUS["failed"]))


async def _handle(request: HTTPConnection, error: Exception) -> JSONResponse:
    response = refuse(request, _as_refusal(error, language_of(request)))
    if isinstance(error, HTTPException):
        response.status_code = error.status_code
        response.headers.update(error.headers or {})
    return response


def _as_refusal(error: Exception, language: str) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            cause = wording(language).text("server-not-json", place=first["loc"][1] + 1)
            return Refusal("invalid", cause=cause)
        field = ".".join(map(str, first["loc"][1:] or first["loc"]))
        return Refusal("invalid", cause=f"{label(field, 80)}: {first['msg']}")
    if isinstance(error, HTTPException):
        missing = error.status_code == 404
        return Refusal("not_found") if missing else Refusal("bad_request", cause=error.detail)
    return Refusal(_CAUSES[type(error)], cause=error)
