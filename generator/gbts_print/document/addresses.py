"""Web addresses, as every file that we write holds them."""

from urllib.parse import quote


def quoted_address(address: str) -> str:
    """With only the characters that an address may hold. One that is quoted already stays as it is."""
    return quote(address, safe="!#$%&'()*+,/:;=?@[]", errors="replace")
