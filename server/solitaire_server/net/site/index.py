"""`index.html` and the manifest, filled in for a route and a language."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from html import escape

from solitaire_server.net.site.build import Build
from solitaire_server.net.site.preview import Preview, preview_tags
from solitaire_server.net.site.words import site_words

_FILE_ADDRESS = re.compile(r'\b(href|src)="(?=[\w/-]+\.(?:css|js|png|svg)")')


class Index:
    def __init__(self, build: Build) -> None:
        self._manifest = json.loads(build.manifest)
        self._words = {language: site_words(build.files[f"i18n/{language}.ftl"]) for language in build.languages}
        script = build.retry_script.strip()
        self.script_hash = f"sha256-{b64encode(sha256(script.encode()).digest()).decode()}"
        self._template = (
            _FILE_ADDRESS.sub(rf'\1="{build.prefix}', build.index)
            .replace('name="version" content=""', f'name="version" content="{build.version}"')
            .replace("<!-- retry -->", f"<script>{script}</script>")
        )
        self._preloads = {route: _preloads(build, route) for route in (*build.routes, None)}

    def page(self, route: str | None, language: str, *, depth: int, with_cookie: bool, site: str | None) -> bytes:
        english, words = self._words["en"], self._words[language]
        preview = Preview.of(route, words)
        replacements = {
            '<html lang="en">': f'<html lang="{language}">',
            f"<title>{english['site-name']}": f"<title>{escape(preview.title)}",
            english["site-description"]: escape(preview.description),
            english["site-needs-javascript"]: escape(words["site-needs-javascript"]),
            # A relative base lets the page work under whatever path a proxy gives it.
            '<base href="./">': f'<base href="{"../" * depth or "./"}">',
            # The page cannot see its cookie.
            'name="cookie" content=""': f'name="cookie" content="{"present" if with_cookie else ""}"',
            "<!-- preview -->": preview_tags(preview, words, site),
            "<!-- preload -->": self._preloads[route],
        }
        page = self._template
        for old, new in replacements.items():
            page = page.replace(old, new, 1)
        return page.encode()

    def offline_page(self) -> bytes:
        """What the service worker keeps for every route. It has nothing of any one request."""
        return self._template.replace('name="offline" content=""', 'name="offline" content="yes"').encode()

    def manifest(self, language: str) -> bytes:
        words = self._words[language]
        said = {field: words[f"site-{field.replace('_', '-')}"] for field in ("name", "short_name", "description")}
        return json.dumps(self._manifest | said | {"lang": language}, ensure_ascii=False).encode()


def _preloads(build: Build, route: str | None) -> str:
    """Each round of imports would cost a round trip more; preloading makes it one round."""
    first = [f'<link rel="modulepreload" href="{build.prefix}{name}">' for name in build.first_modules(route)]
    # The catalogue, which is asked for later, then goes ahead of these.
    low = '<link rel="modulepreload" fetchpriority="low" href="{}">'
    return "".join([*first, *(low.format(build.prefix + name) for name in build.next_modules(route))])
