"""Folders of Python as archives of bytecode, and names that follow from contents."""

import base64
import gzip
import hashlib
import shutil
import subprocess
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def hash_of(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def fingerprint(folder: Path, files: Iterable[Path]) -> str:
    lines = [
        f"{file.relative_to(folder).as_posix()} {hash_of(file.read_bytes())}" for file in files
    ]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12]


def named_by_contents(folder: Path) -> Path:
    """So that no cache can give a file of one version to another."""
    return folder.rename(folder.with_name(f"{folder.name}-{fingerprint(folder, files_in(folder))}"))


def remove(folder: Path, *patterns: str) -> None:
    for pattern in patterns:
        for path in sorted(folder.glob(pattern), reverse=True):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def to_bytecode(*folders: Path, stripped: bool = False, but: Iterable[Path] = ()) -> None:
    """`stripped` leaves out docstrings and assertions. Only the sources in `but` stay."""
    kept = {source: source.read_bytes() for source in but}
    level = "2" if stripped else "0"
    subprocess.run(["node", HERE / "compile.mjs", level, *folders], check=True)
    for folder in folders:
        remove(folder, "**/*.py")
    for source, text in kept.items():
        source.write_bytes(text)


def zipped(folder: Path, method: int = ZIP_DEFLATED) -> bytes:
    """The same files always give the same bytes."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder).as_posix()
            if path.is_dir():
                archive.writestr(ZipInfo(f"{name}/"), b"")
            else:
                archive.writestr(ZipInfo(name), path.read_bytes(), method, 9)
    return buffer.getvalue()


def packed(folder: Path) -> bytes:
    """A zip that is compressed as a whole: smaller, and the browser itself unpacks it faster."""
    return gzip.compress(zipped(folder, ZIP_STORED), mtime=0)
