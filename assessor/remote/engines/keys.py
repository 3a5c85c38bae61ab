"""An engine's secrets: taking them out of what a person wrote, and finding them again."""

import re
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import unquote, unquote_plus

from assessor.i18n import tr
from assessor.model import AssessorError, name_key
from assessor.model.engine import KEY, PLACEHOLDER, PRIVATE, Engine, is_secret
from assessor.remote import secrets
from assessor.text.addresses import host_of, origin_of

_SECRET_NAME = re.compile(
    r"(^|^x-|(api|access|secret|private|app|client|auth|subscription|search|user)[-_.]?)key$"
    r"|(?<!page)(?<!page_)token$|secret|password|passwd"
    r"|(?<![a-z])(pw|pwd|pin|pass|passcode|passphrase|auth|authorization|authentication|cookie|jwt|sig|signature"
    r"|credentials?|session|sessionid|bearer)$"
)
# In a body, "key" and "token" are also words of the query languages.
_SECRET_NAME_IN_BODY = re.compile(
    r"(api|access|auth|secret|client)[_-]?(key|token|secret)|pass(word|wd|code|phrase)|pwd?|secret"
)
_HARMLESS_NAME = re.compile(
    r"(?<![a-z])(q|query|f[lq]|[bpq]f\d?|bq|df|mm|rq|boost|fields?|filters?|facet|sort|order|index"
    r"|collection|model|pipeline|profile|template|variant|ranker|ranking|version|params)(?![a-z])"
)
# Words, short numbers and the likes of bm25, with signs between them that passwords seldom have
_PLAIN_PART = re.compile(
    r"[A-Z]?[a-z]+(?:[A-Z][a-z]{2,})*|[A-Z]+|\d{1,4}(?:m?s)?|[A-Za-z]{1,2}\d\d?"
)
_HARMLESS_HEADER = re.compile(
    r"^(accept.*|content-type|user-agent|host|origin|referer|cache-control)$"
    r"|variant|ranker|ranking|experiment|bucket|tenant|locale|language|version"
)
_RANDOM = re.compile(
    r"(?=(?:[A-Za-z]*\d){2})(?=(?:\d*[A-Za-z]){2})[A-Za-z0-9]{20}|[0-9a-f]{8}(-[0-9a-f]{4}){3}"
)
_LIKE_A_TOKEN = re.compile(r"(?=(?:\D*\d){3})(?=.*[A-Za-z])[\w+/=%-]{16,}", re.ASCII)
_LOGIN = re.compile(r"^([^/?#]*//)([^/?#]*)@")
_PARAMETER = re.compile(r"(?:^|(?<=&))(\s*[^=&]+=)([^&]*)")
_JSON_PAIR = re.compile(r'("([\w-]+)"\s*:\s*")((?:[^"\\]|\\.)*)')
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_SCHEME = re.compile(r"[A-Za-z-]+ +(?=\S)")
SCHEMES = {"basic": "Basic", "bearer": "Bearer", "apikey": "ApiKey"}
_SHORTEST_UNNAMED = 8


def without_secrets(engine: Engine) -> tuple[Engine, dict[str, str]]:
    """Put `{{key}}`, `{{key2}}` and so on in the place of secrets, and return those by name.

    What only may be a secret becomes `{{private}}`, `{{private2}}` and so on.
    """
    lifter = _Lifter(engine)
    return lifter.lift(), lifter.found


class _Lifter:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.found: dict[str, str] = {}
        has_key = engine.key_env or scheme_of(engine)
        self._taken = engine.placeholders() | ({KEY} if has_key else set())

    def lift(self) -> Engine:
        engine = self._engine
        if login := _LOGIN.search(engine.url):
            user, _, password = map(unquote, login[2].partition(":"))
            if password or engine.key_env:
                engine = replace(engine, auth="basic", user=user)
            else:  # a token in the place of the name
                engine, password = replace(engine, auth="basic", user=""), f"{user}:"
            if variable := re.fullmatch(r"\{\{env:(\w+)\}\}", password):
                engine = replace(engine, key_env=variable[1])
            elif password and not PLACEHOLDER.search(password):
                self.found[KEY] = password
            self._taken.add(KEY)
        return engine.rewritten(self._url, self._body, self._header)

    def _placeholder(self, secret: str, *, is_certain: bool = True) -> str:
        name = next((name for name, known in self.found.items() if known == secret), "")
        stem = KEY if is_certain else PRIVATE
        names = (f"{stem}{n if n > 1 else ''}" for n in range(1, len(self._taken) + 2))
        name = name or next(name for name in names if name not in self._taken)
        self._taken.add(name)
        self.found[name] = secret
        return "{{" + name + "}}"

    def _url(self, url: str) -> str:
        address, mark, parameters = _LOGIN.sub(r"\1", url).partition("#")[0].partition("?")
        parts = address.split("/")
        parts[3:] = [
            self._placeholder(unquote(part), is_certain=False) if _RANDOM.search(part) else part
            for part in parts[3:]
        ]
        return "/".join(parts) + mark + self._parameters(parameters)

    def _parameters(self, text: str) -> str:
        def lifted(pair: re.Match[str]) -> str:
            name, value = pair[1], pair[2].strip()
            is_named = _is_secret_name(bare := name.strip(" \n="))
            is_one = (
                is_named or _is_like_a_token(value) or _may_be_secret(bare, unquote_plus(value))
            )
            if is_one and value and not PLACEHOLDER.search(value):
                return name + self._placeholder(unquote_plus(value), is_certain=is_named)
            return pair[0]

        return _PARAMETER.sub(lifted, text)

    def _body(self, body: str) -> str:
        def lifted(pair: re.Match[str]) -> str:
            name, value = pair[2], pair[3]
            around = _JSON_STRING.sub("", body[: pair.start()])
            is_outermost = around.count("{") - around.count("}") == 1  # and so no part of a query
            is_named = bool(_SECRET_NAME_IN_BODY.fullmatch(name.lower())) or (
                _is_secret_name(name)
                and (is_outermost or bool(re.fullmatch(r"(?=.*\d)[!-~]{12,}", value)))
            )
            is_one = is_named or (is_outermost and _may_be_secret(name, value))
            if is_one and value and not PLACEHOLDER.search(value):
                secret = re.sub(r'\\(["\\/])', r"\1", value)
                return pair[1] + self._placeholder(secret, is_certain=is_named)
            return pair[0]

        is_json = body.startswith(("{", "["))
        return _JSON_PAIR.sub(lifted, body) if is_json else self._parameters(body)

    def _header(self, name: str, value: str) -> str:
        """Any header may hold a secret, so only a short word or a well-known header is left."""
        is_word = len(value) < _SHORTEST_UNNAMED and not _may_be_secret(name, value)
        is_plain = is_word or _HARMLESS_HEADER.search(name.lower())
        if not value or PLACEHOLDER.search(value) or (is_plain and not _is_secret_name(name)):
            return value
        scheme = _SCHEME.match(value) if name.lower().endswith("authorization") else None
        start = scheme.end() if scheme else 0
        return value[:start] + self._placeholder(value[start:], is_certain=_is_secret_name(name))


def _may_be_secret(name: str, value: str) -> bool:
    """Under a name that no search is known to have, only a value that reads as words is stored."""
    if _HARMLESS_NAME.search(name.lower()) or not re.fullmatch(r"[!-~]{4,}", value):
        return False
    parts = re.findall("[A-Za-z0-9]+", value)
    return bool(re.search("[!@#$]", value)) or not all(map(_PLAIN_PART.fullmatch, parts))


def _is_like_a_token(value: str) -> bool:
    """A short one gives itself away by changing between digits and both cases all the time."""
    stretches = re.findall(r"[a-z]+|[A-Z]+|[0-9]+", value)
    is_jumbled = re.fullmatch(r"(?=.*\d)(?=.*[a-z])(?=.*[A-Z])[\w-]{10,}", value, re.ASCII)
    is_short_one = is_jumbled and 2 * len(stretches) > len(value)
    return bool(is_short_one or _RANDOM.match(value) or _LIKE_A_TOKEN.fullmatch(value))


def _is_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.search(re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()))


def scheme_of(engine: Engine) -> str:
    """That of the Authorization header, or "" if the key is sent in no such header."""
    if named := engine.auth.lower().replace("-", "").replace("_", ""):
        return "" if named == "none" else SCHEMES.get(named, engine.auth)
    if engine.user:
        return "Basic"
    return "Bearer" if engine.key_env and KEY not in engine.placeholders() else ""


def authorization(engine: Engine, key: str) -> str:
    scheme = scheme_of(engine)
    if scheme == "Basic":
        pair = f"{engine.user}:{key}" if engine.user or ":" not in key else key
        key = b64encode(pair.encode()).decode()
    elif scheme == "ApiKey" and ":" in key:  # Elasticsearch's id and key, not yet encoded
        key = b64encode(key.encode()).decode()
    return f"{scheme} {key}" if scheme else ""


def needed(engine: Engine) -> list[str]:
    """The names of the secrets that its requests have."""
    names = set(filter(is_secret, engine.placeholders())) | ({KEY} if scheme_of(engine) else set())
    return sorted(names)


def variables(engine: Engine) -> dict[str, str]:
    """Those of its secrets that come from the environment, with their variables."""
    named = {n: engine.key_env if n == KEY else n.partition("env:")[2] for n in needed(engine)}
    return {name: variable for name, variable in named.items() if variable}


def account(engine: Engine) -> str:
    """The keyring knows a secret by its host, so an engine with another address never finds it."""
    return f"{origin_of(engine.url)} {name_key(engine.name)}"


def secrets_for(engine: Engine, given: Mapping[str, str]) -> dict[str, str]:
    """What is not `given` comes from the environment, or else from the keyring."""
    found = {name: given[name] for name in needed(engine) if given.get(name)}
    for name, variable in variables(engine).items():
        found[name] = found.get(name) or secrets.from_environment(variable)
    if lacking := [name for name in needed(engine) if name not in found]:
        known = secrets.recall(account(engine))
        if not all(name in known for name in lacking):
            raise AssessorError(
                tr("This computer has no key or password for {host}.", host=host_of(engine.url)),
                tr("Enter it in the engine's set-up, or name a variable that holds it (key_env)."),
            )
        found |= {name: known[name] for name in lacking}
    return found
