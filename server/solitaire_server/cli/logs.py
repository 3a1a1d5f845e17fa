"""Log lines, plain or as JSON. No token, password or player's text is ever logged."""

import json
import logging
from datetime import UTC, datetime
from typing import Literal


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def start_logging(style: Literal["plain", "json"]) -> None:
    output = logging.StreamHandler()
    output.setFormatter(JsonLines() if style == "json" else logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    # Below WARNING, websockets would log every request, and every frame with its token.
    logging.basicConfig(level=logging.WARNING, handlers=[output])
    logging.getLogger("solitaire_server").setLevel(logging.INFO)
