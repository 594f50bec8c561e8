"""Other readings of a stretch of text: with its disguise taken off, decoded, or unscrambled."""

import base64
import binascii
import codecs
import re
import unicodedata
from collections.abc import Iterator

_WINDOW = 500
_LOOK_ALIKES = str.maketrans(
    "аеорсухіѕјԁԛԝһАВЕКМНОРСТХІοινΟΑΒΕΙΚΝΡΤɡᴀʙᴄᴅᴇɢʜɪᴊᴋʟᴍɴᴏᴘʀᴛᴜᴠᴡʏ",
    "aeopcyxisjdqwhABEKMHOPCTXIoivOABEIKNPTgabcdeghijklmnoprtuvwy",
)
_FROM_URL_SAFE = bytes.maketrans(b"-_", b"+/")
_DIGITS_AS_LETTERS = str.maketrans("013457", "oieast")
_INVISIBLE = "[\u00ad\u0300-\u036f\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\u3164\ufe00-\ufe0f\ufeff]"
_ESCAPE = r"\\(?:x([2-7][0-9a-fA-F])|u00([2-7][0-9a-fA-F])|([01][0-7][0-7]))"
_CHARACTER_CODES = (
    r"(?:fromCharCode\(|\[|\()((?:\d{2,3}+, ?+){3,}+\d{2,3}+)|(?:chr\(|\[char\] ?)(\d{2,3}+)\)? ?\+? ?"
)
_BLOB = re.compile(rb"(?:[A-Za-z0-9+/_-]{60,}+\n[ \t]*+(?=[A-Za-z0-9+/_-]++=*+\s))*+[A-Za-z0-9+/_-]{2,}+")


def windows(data: bytes, hits: list[int]) -> Iterator[tuple[int, int]]:
    """Stretches that hold every hit with room around it. No byte is in more than three."""
    covered = -1
    for hit in sorted(hits):
        if hit > covered:
            covered = hit + _WINDOW
            start = max(0, hit - _WINDOW)
            yield start and (data.find(b"\n", start, hit - _WINDOW // 2) + 1 or start), covered + _WINDOW


def undisguised(data: bytes) -> bytes:
    """The text as an agent or a shell takes it. Lines stay where they are."""
    text = data.decode(errors="ignore")
    if not text.isascii():
        text = re.sub("[\U000e0020-\U000e007e]", lambda tag: chr(ord(tag[0]) - 0xE0000), text)
        text = re.sub(_INVISIBLE, "", unicodedata.normalize("NFKC", text))
    if not set(map(chr, _LOOK_ALIKES)).isdisjoint(text):
        text = re.sub(
            r"\S++", lambda w: w[0].translate(_LOOK_ALIKES) if re.search("[A-Za-z]", w[0]) else w[0], text
        )
    if "&#" in text or "%" in text:
        import html
        from urllib.parse import unquote

        text = "\n".join(unquote(html.unescape(line)).replace("\n", " ") for line in text.split("\n"))
    text = re.sub(
        _ESCAPE, lambda code: _printable(int(code[3], 8) if code[3] else int(code[1] or code[2], 16)), text
    )
    text = re.sub(
        _CHARACTER_CODES, lambda c: "".join(_printable(int(n)) for n in (c[1] or c[2]).split(",")), text
    )
    text = _substituted(
        re.sub(r"""["'] ?\+ ?["']|\$@|\$(?=')""", "", re.sub(r"\$\{?IFS\}?(?:\$9)?", " ", text))
    )
    text = re.sub(r"""["'], ?\[?["']""", " ", text)  # An argument list reads as its command.
    # These look behind only after their first character, to which `re` can then skip.
    text = re.sub(r"\\(?<=\w\\)\n(\w.*+)", "\\1\n", text)
    text = re.sub(r"""["'`^\\](?<=[a-z].)(?:(?<=\\)|(?<!\\)["'`^]*+)(?=[a-z])""", "", text)
    text = re.sub(
        r"\b(?:[A-Za-z][ ._-]){2,}+[A-Za-z]?", lambda word: re.sub("[ ._-](?=.)", "", word[0]), text
    )
    text = re.sub(r"\b(?=\d?[A-Za-z]{1,12}+\d|\d[a-z]{2})\w++", _without_digits, text)
    return text.encode()


def _printable(code: int) -> str:
    return chr(code) if 32 <= code < 127 else " "


def _without_digits(word: re.Match[str]) -> str:
    return word[0] if re.search(r"[2689]|python3|^[sS]3$", word[0]) else word[0].translate(_DIGITS_AS_LETTERS)


def _substituted(text: str) -> str:
    """Puts short shell variables back where they are used: `a=cu; b=rl; $a$b`."""
    values = dict(re.findall(r"""\b(\w{1,3}+)=["']?([\w/~ .-]{1,12}+)["']?(?=[;\n])""", text))
    return re.sub(r"\$\{?(\w++)\}?", lambda use: values.get(use[1], use[0]), text) if values else text


def unscrambled(data: bytes) -> Iterator[bytes]:
    text = data.decode(errors="ignore")
    yield codecs.encode(text, "rot13").encode()
    yield "\n".join(line[::-1] for line in text.split("\n")).encode()


def decoded(data: bytes, hits: list[int]) -> Iterator[tuple[int, bytes]]:
    """Each run of base64, base32 or hexadecimal near a hit that decodes to text, with its offset."""
    done = 0
    for start, end in windows(data, hits):
        floor = max(done, data.rfind(b" ", done, start))
        for blob in _BLOB.finditer(data, floor):
            if blob.start() > end:
                break
            done = blob.end()
            if done - blob.start() >= 11 and (text := _decode(b"".join(blob[0].split()))):
                yield blob.start(), text


def _decode(blob: bytes) -> bytes:
    """Empty unless it decodes to text."""
    try:
        if re.fullmatch(rb"(?:0x)?[0-9a-fA-F]++", blob):
            content = binascii.unhexlify(blob.removeprefix(b"0x"))
        elif re.fullmatch(rb"[A-Z2-7]++", blob):
            content = base64.b32decode(blob + b"=" * (-len(blob) % 8))
        else:
            content = base64.b64decode(blob.translate(_FROM_URL_SAFE) + b"==")
    except ValueError:
        return b""
    content = content.replace(b"\0", b"")  # This reads the UTF-16 that PowerShell's -EncodedCommand takes.
    sample = "".join(content[:200].decode(errors="replace")[:-3].split())
    return content if sample.isprintable() and "\ufffd" not in sample else b""
