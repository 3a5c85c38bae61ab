"""Secrets: where they are kept, and how they are struck out of what a server says."""

import html
import json
import os
import re
from collections.abc import Iterable, Mapping
from urllib.parse import quote, quote_plus

from assessor.i18n import tr
from assessor.model import AssessorError, Monitor

STRUCK = "[secret]"
_SERVICE = "Assessor"
_until_exit: dict[str, dict[str, str]] = {}  # what no keyring would take


def from_environment(variable: str) -> str:
    if secret := os.environ.get(variable, "").strip():
        return secret
    raise AssessorError(
        tr("The environment variable {name} is not set.", name=variable),
        tr("Set it to the key before the program starts."),
    )


def remember(account: str, secrets: Mapping[str, str], monitor: Monitor) -> None:
    """In the system's keyring, or failing that until the program ends."""
    import keyring

    try:
        keyring.set_password(_SERVICE, account, json.dumps(dict(secrets)))
    except Exception:  # each system's keyring has errors of its own
        _until_exit[account] = dict(secrets)
        monitor.notice(
            tr(
                "This computer has no keyring, so the key lasts only until you close the "
                "program. To keep it, name an environment variable that holds it."
            )
        )
    else:
        _until_exit.pop(account, None)


def recall(account: str) -> dict[str, str]:
    import keyring

    if account in _until_exit:
        return _until_exit[account]
    try:
        stored = json.loads(keyring.get_password(_SERVICE, account) or "{}")
        return {name: str(secret) for name, secret in stored.items()}
    except Exception:
        return {}


class Censor:
    """Knows each secret as it is, and as an address, JSON or a page would spell it."""

    def __init__(self, secrets: Iterable[str], doubtful: Iterable[str] = ()) -> None:
        own = set(filter(None, secrets))
        self._all = _spellings(own | set(filter(None, doubtful)))
        # A password such as "admin" is a word of many documents too, and those must stay whole.
        self._unmistakable = _spellings(
            s for s in own if len(s) >= (16 if s.isalpha() or s.isdecimal() else 8)
        )

    def message(self, text: str) -> str:
        return _struck(text, self._all)

    def content(self, text: str) -> str:
        return _struck(text, self._unmistakable)


def _spellings(secrets: Iterable[str]) -> list[str]:
    spelled = set()
    for secret in secrets:
        quoted = quote(secret), quote(secret, safe=""), quote_plus(secret)
        in_json = json.dumps(secret)[1:-1], json.dumps(secret, ensure_ascii=False)[1:-1]
        spelled |= {secret, html.escape(secret), *quoted, *in_json, in_json[0].replace("/", r"\/")}
        spelled |= {re.sub("%..", lambda code: code[0].lower(), form) for form in quoted}
    return sorted(spelled, key=len, reverse=True)


def _struck(text: str, spellings: list[str]) -> str:
    for spelling in spellings:
        text = text.replace(spelling, STRUCK)
    return text
