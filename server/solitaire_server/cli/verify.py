"""`double-solitaire verify`"""

import json
from pathlib import Path
from typing import Annotated

from pydantic import ValidationError
from typer import Argument, Option

from solitaire_protocol.replay import LATEST_FORMAT, Replay
from solitaire_server.cli.running import fail
from solitaire_server.replays.verify import InvalidReplay, verify_replay

LARGEST = 32 * 1024**2


def verify(
    file: Annotated[Path, Argument(help="A replay, as downloaded from its page.", show_default=False)],
    seen: Annotated[str | None, Option("--hash", help="The hash that you were shown before the deal.")] = None,
) -> None:
    """Check a replay: the hash of its seeds, the deal, every move and the result."""
    replay = _read(file)
    try:
        verify_replay(replay)
    except InvalidReplay as invalid:
        fail(f"{file} is not a true replay. {invalid}")
    if seen is not None and "".join(seen.split()).lower() != replay.seed_hash:
        fail(
            f"{file} holds together, but its hash is {replay.seed_hash or 'missing'}, not the one that you were shown."
        )
    source = f"deal {replay.deal}" if replay.deal else f"seeds with the hash {replay.seed_hash}"
    print(f"The cards were dealt from {source}.")
    print(f"All {len(replay.steps):,} steps follow the rules, and so does the result ({replay.result.reason}).")


def _read(file: Path) -> Replay:
    try:
        with file.open("rb") as opened:
            content = opened.read(LARGEST + 1)
        if len(content) > LARGEST:
            fail(f"{file} is over {LARGEST >> 20} MiB, which no replay is.")
        fields = json.loads(content)  # Unlike pydantic's parser, it takes the encodings that editors save in.
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    except json.JSONDecodeError as error:
        fail(f"{file} {_breakage(error)}.")
    except UnicodeDecodeError as error:
        fail(f"{file} is not UTF-8 text, from byte {error.start:,} on. Download the replay again, or save it as UTF-8.")
    except (ValueError, RecursionError):
        fail(f"{file} is not a replay: it is not JSON text.")
    if not isinstance(fields, dict) or "steps" not in fields:
        fail(f"{file} is JSON, but not a replay.")
    if isinstance(fields.get("format"), int) and fields["format"] > LATEST_FORMAT:
        fail(f"{file} has the newer format {fields['format']}. Upgrade double-solitaire to check it.")
    try:
        return Replay.model_validate(fields)
    except ValidationError as error:
        problem = error.errors()[0]
        found = "" if problem["type"] == "missing" else f", but it is {json.dumps(problem['input'])[:40]}"
        fail(f"{file} is damaged at {'.'.join(map(str, problem['loc']))[:80]!r}: {problem['msg']}{found}.")


def _breakage(error: json.JSONDecodeError) -> str:
    text = error.doc.strip()
    if not text:
        return "is empty"
    if not text.startswith("{"):
        return f"is not a replay: it begins with {text[:20]!r}, and a replay with '{{'"
    if error.pos >= len(error.doc.rstrip()) or (not text.endswith("}") and text.count("{") > text.count("}")):
        return f"is cut short, after {len(error.doc):,} characters"
    return f"is damaged: its JSON breaks at line {error.lineno}, column {error.colno} ({error.msg})"
