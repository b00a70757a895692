"""Users' text, made safe to show."""

import re

# Controls, direction overrides, and what XML does not allow.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(plain: str) -> str:
    """Escapes unprintable characters as the program's tables do."""

    def escaped(match: re.Match[str]) -> str:
        return "".join(f"\\x{byte:02x}" for byte in match[0].encode(errors="surrogatepass"))

    return UNPRINTABLE.sub(escaped, plain)
