"""The key to a model's server. It is kept by the server's host, and so reaches no other."""

from assessor.model import Monitor
from assessor.model.model_answer import ModelServer
from assessor.remote import secrets
from assessor.text.addresses import origin_of


def key_for(url: str, variable: str | None = None) -> str:
    """From the environment if a variable is named, or else from the keyring. It may be empty."""
    if variable:
        return secrets.from_environment(variable)
    return secrets.recall(_account(url)).get("key", "")


def remember_key(server: ModelServer, monitor: Monitor) -> None:
    secrets.remember(_account(server.url), {"key": server.key}, monitor)


def _account(url: str) -> str:
    return f"models at {origin_of(url)}"
