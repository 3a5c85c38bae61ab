"""The mark that identical documents share."""

from hashlib import blake2b


def fingerprint(title: str, text: str) -> int | None:
    """A signed 64-bit hash, or None for a blank document. Projects store it: never change it."""
    if not title.strip() and not text.strip():
        return None
    content = f"{len(title)}:{title}{text}".encode(errors="surrogatepass")
    return int.from_bytes(blake2b(content, digest_size=8).digest(), "big", signed=True)
