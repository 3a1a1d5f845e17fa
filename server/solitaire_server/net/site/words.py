"""What the site says of itself before any script has run: in `index.html`, a link's preview and the manifest."""

import re
from functools import cache

# Fluent's parser would take a second over all the languages, so it is given these messages alone.
_MESSAGE = re.compile(r"^(site-(?:name|short-name|description|needs-javascript)|preview-[\w-]+) *=.*(?:\n +.*)*", re.M)


@cache
def site_words(catalogue: bytes) -> dict[str, str]:
    from fluent.runtime import FluentBundle, FluentResource  # It is slow to load, and only a server needs it here.

    messages = {message[1]: message[0] for message in _MESSAGE.finditer(catalogue.decode())}
    bundle = FluentBundle(["en"], use_isolating=False)  # None of them has a number, so the locale does not matter.
    bundle.add_resource(FluentResource("\n".join(messages.values())))
    patterns = {key: bundle.get_message(key).value for key in messages}
    return {key: str(bundle.format_pattern(pattern)[0]) for key, pattern in patterns.items() if pattern}
