"""Write files whole or not at all, and never over the user's own without `--force`."""

import io
import os
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from .errors import CourseError


def check_free(paths: Iterable[Path], force: bool) -> None:
    for path in paths:
        if path.is_dir():
            raise CourseError(f"{path} is a folder, not a file")
        if os.path.lexists(path) and not force:
            raise CourseError(f"{path} already exists. Add --force to replace it")
        if blocker := next((p for p in path.parents if p.exists() and not p.is_dir()), None):
            raise CourseError(f"{blocker} is a file, not a folder")


def write(path: Path, content: bytes | Iterable[bytes], force: bool) -> None:
    check_free([path], force)
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".partial-{os.getpid()}")
    try:
        with partial.open("wb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes. Scripts stay executable."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            info = zipfile.ZipInfo(name)
            info.create_system = 3  # Unix, so that the mode counts
            info.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(info, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
