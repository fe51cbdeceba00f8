"""Estimates how many word pieces a text costs, without a tokenizer."""

import string

_DIGITS, _CAPITALS = string.digits.encode(), string.ascii_uppercase.encode()
_WORD_BYTES = (string.ascii_letters + string.digits + " \n").encode() + bytes(range(0x80, 0xC0))


def word_pieces(text: str) -> float:
    """Fitted to BERT's vocabulary on filings. Each sign is a piece, so "$1,234.5" costs six."""
    content = text.encode(errors="replace")
    size = len(content)
    signs = len(content.translate(None, _WORD_BYTES))
    digits = size - len(content.translate(None, _DIGITS))
    capitals = size - len(content.translate(None, _CAPITALS))
    words = content.count(b" ") + 1 - content.count(b"|")
    return 0.75 * words + 1.1 * signs + 0.3 * digits + 0.06 * capitals + 0.045 * size
