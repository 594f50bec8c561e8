"""What kind of file some bytes are, and what is inside an archive."""

import codecs
import io
from collections.abc import Iterator

from skillgit.skill import limits

_NUL, _CR = b"\0\r"  # A number is found in bytes several times faster than a string.
_PROGRAMS = (
    b"\x7fELF",
    b"MZ",
    b"\xcf\xfa\xed\xfe",
    b"\xce\xfa\xed\xfe",
    b"\xca\xfe\xba\xbe",
    b"\0asm",
    b"#!",
)
_PROGRAM_NAMES = (
    ".pyc",
    ".pyo",
    ".so",
    ".dll",
    ".exe",
    ".dylib",
    ".node",
    ".class",
    ".pkl",
    ".pickle",
    ".msi",
)
_ARCHIVES = (
    b"PK\3\4",
    b"\x1f\x8b",
    b"BZh9",
    b"\xfd7zXZ",
    b"7z\xbc\xaf",
    b"Rar!\x1a",
    b"\x28\xb5\x2f\xfd",
    b"!<arch>",
)
_MEDIA = (
    *(b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"\0\0\1\0", b"BM", b"II*\0", b"MM\0*", b"icns"),
    *(b"\0\1\0\0", b"OTTO", b"ttcf", b"wOFF", b"wOF2"),
    *(b"ID3", b"\xff\xfb", b"OggS", b"fLaC", b"\x1a\x45\xdf\xa3"),
)
_MEDIA_NAMES = (
    *(".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".heic", ".ico", ".icns", ".bmp", ".tif", ".tiff"),
    *(".ttf", ".otf", ".ttc", ".woff", ".woff2"),
    *(".mp3", ".mp4", ".m4a", ".mov", ".ogg", ".flac", ".wav", ".webm"),
)
_AUTORUN_NAMES = ("sitecustomize.py", "usercustomize.py", ".pth", ".envrc", ".desktop", ".lnk", "autorun.inf")


def as_text(data: bytes) -> bytes:
    """UTF-8 with plain line ends. Windows PowerShell saves its scripts as UTF-16."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        # A shell would still run ASCII lines that follow such a mark, and those hold no NUL.
        text = data.decode("utf-16", errors="replace").encode()
        data = text if data.count(b"\n") == text.count(b"\n") else text + b"\n" + data + b"\0"
    data = data.removeprefix(codecs.BOM_UTF8)
    return data.replace(b"\r\n", b"\n") if _CR in data else data


def is_binary(text: bytes) -> bool:
    return _NUL in text or text.startswith((b"%PDF-", b"\x7fELF", b"PK\3\4", b"\x1f\x8b"))


def runs_by_name(path: str) -> bool:
    return path.lower().endswith(_AUTORUN_NAMES)


def binary_rule(path: str, data: bytes, executable: bool) -> str | None:
    """The rule for a binary file. None for an image, font or recording that is what its name says."""
    name = path.lower()
    if data.startswith(_ARCHIVES) or data[257:262] == b"ustar" or b"PK\5\6\0\0\0\0" in data[-66_000:]:
        return "file-archive"
    if name.endswith(_MEDIA_NAMES) and (data.startswith(_MEDIA) or data[4:8] == b"ftyp"):
        return None
    return (
        "file-executable"
        if executable or data.startswith(_PROGRAMS) or name.endswith(_PROGRAM_NAMES)
        else "file-opaque"
    )


def members(data: bytes) -> Iterator[tuple[str, bytes]]:
    """The files of a zip, tar or gzip archive, for as long as they are readable and within a skill's limits.

    Giving up is safe, since the archive is a finding in any case.
    """
    import gzip
    import tarfile
    import zipfile

    tally = limits.Tally()
    try:
        if zipfile.is_zipfile(io.BytesIO(data)):
            with zipfile.ZipFile(io.BytesIO(data)) as bundle:
                for entry in bundle.infolist():
                    tally.add(entry.filename, entry.file_size)
                    # Only these methods stop at the size that is asked for.
                    if entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                        with bundle.open(entry) as packed:
                            yield entry.filename, packed.read(entry.file_size)
            return
        if data.startswith(b"\x1f\x8b"):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.FILE_BYTES)
            if data[257:262] != b"ustar":
                yield "its content", data
                return
        with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as tar:
            for member in tar:
                tally.add(member.name, member.size)
                if member.isfile() and (file := tar.extractfile(member)):
                    yield member.name, file.read()
    except Exception:  # Damaged archives raise a dozen unrelated errors.
        return
