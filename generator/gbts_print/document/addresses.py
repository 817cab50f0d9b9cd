"""Web addresses, as every file that we write holds them."""

import re
from urllib.parse import quote

_HOST = re.compile(r"//(\[[0-9A-Fa-f:]+\]|[\w.-]*)")
_STRAY_PERCENT = re.compile("%(?![0-9A-Fa-f]{2})")


def quoted_address(address: str) -> str:
    """With only the characters that an address may hold. One that is quoted already stays as it is."""
    scheme, _, rest = address.partition(":")
    host = found[0] if (found := _HOST.match(rest)) else ""
    parts = _STRAY_PERCENT.sub("%25", rest.removeprefix(host)).split("#", 1)
    path = "#".join(quote(part, safe="%/:?@!$&'()*+,;=", errors="replace") for part in parts)
    return f"{scheme.lower()}:{quote(host, safe='/[]:')}{path}"
