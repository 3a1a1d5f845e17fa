"""A plain HTTP request, sent exactly as written."""

import asyncio
from http.client import HTTPConnection, HTTPResponse


class Response(HTTPResponse):
    body: bytes


async def fetch(port: int, path: str, method: str = "GET", **headers: str) -> Response:
    def request() -> Response:
        connection = HTTPConnection("127.0.0.1", port, timeout=10)
        connection.response_class = Response
        connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        assert isinstance(response, Response)
        response.body = response.read()
        connection.close()
        return response

    return await asyncio.to_thread(request)
