"""A plain HTTP request, sent exactly as written."""

import asyncio
from http.client import HTTPConnection


async def fetch(port, path, method="GET", **headers):
    def request():
        connection = HTTPConnection("127.0.0.1", port, timeout=10)
        connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    return await asyncio.to_thread(request)
