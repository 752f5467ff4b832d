"""Plain functions as routes: each takes a checked request, and returns JSON, a response or its problems."""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from http import HTTPStatus
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from generator.definitions.excerpts import Excerpts
from generator.files import limits
from generator.problems import InputError, Place, Problem, fault
from generator.problems.grouping import MOST_FINDINGS, grouped, left_out
from generator.workshop.web.page_words import options_in, page_hint, page_message, without_commands


class Ask(BaseModel):
    """What the page sends."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class OutdatedPage(InputError):
    """The page acted on something that has changed since it was shown."""


class _TooLarge(InputError):
    pass


A = TypeVar("A", bound=Ask)


class Notice(NamedTuple):
    """A problem as the page shows it. `options` are the print options that would help, each with its value."""

    level: str
    message: str
    place: str = ""
    hint: str = ""
    excerpt: str = ""
    also: str = ""
    id: str = ""
    options: Sequence[tuple[str, str]] = ()


def problem_id(problem: Problem) -> str:
    """It leaves out the file's name, which a problem that refuses an edit may lack."""
    return hashlib.sha256(ascii((problem.message, problem.place[1:])).encode()).hexdigest()[:16]


def notices(problems: Iterable[Problem], reword: Callable[[str], str] | None = page_hint) -> list[Notice]:
    """Errors first, and repeats merged. With no `reword`, they read as they do at a terminal."""
    findings, excerpts, shown = grouped(problems), Excerpts(), []
    for finding in findings[:MOST_FINDINGS]:
        problem = finding.problem
        excerpt = "\n".join(excerpts.of(problem.place, problem.message))
        notice = Notice(problem.level, problem.message, str(problem.place), problem.hint, excerpt, finding.also)
        if reword:
            message, hint = page_message(problem.message), reword(problem.hint)
            notice = notice._replace(
                message=message, hint=hint, id=problem_id(problem), options=options_in(problem.hint)
            )
        shown.append(notice)
    rest = without_commands(left_out(findings)) if reword else left_out(findings)
    return [*shown, Notice("warning", rest)] if rest else shown


def get(path: str, asked: type[A], handler: Callable[[A], object]) -> Route:
    async def read(request: Request) -> A:
        return asked.model_validate({**request.query_params, **request.path_params})

    return _route(path, "GET", read, handler)


def post(path: str, asked: type[A], handler: Callable[[A], object]) -> Route:
    async def read(request: Request) -> A:
        return asked.model_validate_json(await _body(request, limits.WORKSHOP_EDIT_BYTES))

    return _route(path, "POST", read, handler)


def upload(path: str, asked: type[A], handler: Callable[[A], object], limit: int) -> Route:
    """The request's body is the field `content`, and the other fields come from its address."""

    async def read(request: Request) -> A:
        return asked.model_validate({**request.query_params, "content": await _body(request, limit)})

    return _route(path, "POST", read, handler)


def refusing_writes(message: str, hint: str) -> Route:
    """Answers every request that could change something, whatever its address."""
    refusal = {"problems": [Notice("error", message, hint=hint)]}
    methods = ["POST", "PUT", "PATCH", "DELETE"]
    return Route("/{path:path}", lambda request: _json(refusal, HTTPStatus.FORBIDDEN), methods=methods)


async def _body(request: Request, limit: int) -> bytes:
    too_large = _TooLarge(
        Problem(f"that is larger than the limit of {limit // limits.MEGABYTE} MB", hint="send a smaller one")
    )
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


def _route(path: str, method: str, read: Callable[[Request], Any], handler: Callable[[A], object]) -> Route:
    async def answer(request: Request) -> Response:
        try:
            try:
                asked = await read(request)
            except ValidationError as error:
                first = error.errors()[0]
                raise fault(f"{'.'.join(map(str, first['loc'])) or 'the request'}: {first['msg']}") from None
            result = await run_in_threadpool(handler, asked)
        except Exception as error:
            return _failure(error)
        return result if isinstance(result, Response) else _json(result)

    return Route(path, answer, methods=[method])


def _failure(error: Exception) -> Response:
    if isinstance(error, InputError):
        statuses = {OutdatedPage: HTTPStatus.CONFLICT, _TooLarge: HTTPStatus.REQUEST_ENTITY_TOO_LARGE}
        status, problems = statuses.get(type(error), HTTPStatus.BAD_REQUEST), error.problems
    elif isinstance(error, OSError):
        hint = "check that the file and its folder can be written, and that there is room"
        status = HTTPStatus.BAD_REQUEST
        problems = (Problem(error.strerror or str(error), Place(str(error.filename or "")), hint),)
    else:
        status = HTTPStatus.INTERNAL_SERVER_ERROR
        problems = (Problem(f"unexpected {type(error).__name__}: {error}", hint="this is a bug in Tilepress"),)
    return _json({"problems": notices(problems)}, status)


def _json(content: object, status: HTTPStatus = HTTPStatus.OK) -> Response:
    return Response(json.dumps(_plain(content), separators=(",", ":")), status, media_type="application/json")


def _plain(value: Any) -> Any:
    """Named tuples become objects."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    return [_plain(each) for each in value] if isinstance(value, list | tuple) else value
