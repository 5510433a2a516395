"""Pyodide and the libraries, less what the application never uses. They seldom change."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from fellowship.text import LANGUAGES
from scripts.site.packing import (
    HERE,
    ROOT,
    files_in,
    fingerprint,
    packed,
    remove,
    to_bytecode,
    zipped,
)

PYODIDE = ROOT / "node_modules" / "pyodide"
REQUIREMENTS = HERE / "requirements.txt"
CONSTRAINTS = ROOT / "constraints.txt"
CACHE = ROOT / "build" / "site"

# Not every host knows that .mjs is JavaScript.
RUNTIME = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
UNUSED_IN_PYTHON = (
    *("_pyrepl", "doctest.py", "pdb.py", "pydoc.py", "unittest", "xml", "xmlrpc", "wsgiref"),
    *("imaplib.py", "mailbox.py", "optparse.py", "pickletools.py", "smtplib.py", "ftplib.py"),
    *("_pydatetime.py", "_pyio.py", "http/server.py", "http/cookiejar.py", "multiprocessing"),
    *("encodings/mac_*", "encodings/iso*", "encodings/cp[!4]*"),
)
UNUSED_IN_LIBRARIES = (
    *("bin", ".lock", "**/tests", "**/*.pyi", "**/*.pxd", "**/*.a", "**/py.typed"),
    *("numpy/f2py", "numpy/testing", "numpy/_core/include", "numpy/random"),
    *("numpy/fft", "numpy/polynomial"),
    *("babel/messages", "pytz/zoneinfo"),
    *("*.dist-info/RECORD", "*.dist-info/licenses", "*.dist-info/sboms"),
)
PYODIDES_LICENCE = """\
Pyodide {version}, under the Mozilla Public License 2.0, with CPython, under the Python Software
Foundation License. The texts and the sources: https://github.com/pyodide/pyodide
"""


def python_folder(uv: str) -> Path:
    """Built once for each set of pins."""
    inputs = [REQUIREMENTS, CONSTRAINTS, ROOT / "package.json", Path(__file__)]
    inputs += [HERE / "packing.py", HERE / "compile.mjs"]
    folder = CACHE / "-".join([fingerprint(ROOT, inputs), *LANGUAGES])
    if not folder.exists():
        shutil.rmtree(CACHE, ignore_errors=True)
        CACHE.mkdir(parents=True)
        with TemporaryDirectory(dir=CACHE) as work:
            _build(Path(work), uv).rename(folder)
    return folder


def _build(work: Path, uv: str) -> Path:
    built, standard, libraries, numpy = (work / name for name in ("out", "std", "lib", "numpy"))
    built.mkdir()
    for source, name in RUNTIME.items():
        shutil.copyfile(PYODIDE / source, built / name)
    about = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    # With no packages listed, Pyodide has nothing to ask another host for.
    (built / "pyodide-lock.json").write_text(json.dumps({"info": about, "packages": {}}))

    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", standard)
    remove(standard, *UNUSED_IN_PYTHON)
    _install(libraries, about, uv)
    (built / "licences.txt").write_text(_licences(libraries), encoding="utf-8")
    remove(libraries, *UNUSED_IN_LIBRARIES)
    for locale in files_in(libraries / "babel" / "locale-data"):
        if locale.stem not in ("root", *LANGUAGES):
            locale.unlink()
    numpy.mkdir()
    (libraries / "numpy").rename(numpy / "numpy")  # only the thinker needs it

    # To import its parts late, anyio reads its own source.
    lazy = [libraries / "anyio" / "__init__.py", libraries / "anyio" / "abc" / "__init__.py"]
    to_bytecode(standard, libraries, numpy, stripped=True, but=lazy)
    (built / "python_stdlib.zip").write_bytes(zipped(standard))
    (built / "libraries.pack").write_bytes(packed(libraries))
    (built / "numpy.pack").write_bytes(packed(numpy))
    return built


def _install(target: Path, about: dict[str, str], uv: str) -> None:
    pins = [line for line in CONSTRAINTS.read_text().splitlines() if not line.startswith("numpy=")]
    command = [uv, "pip", "install", "--quiet", "--python", sys.executable, "--target", target]
    command += ["--python-version", about["python"], "--only-binary", ":all:"]
    command += ["--python-platform", f"wasm32-pyemscripten_{about['abi_version']}"]
    command += ["--requirement", REQUIREMENTS, "--constraint", "-"]
    subprocess.run(command, input="\n".join(pins), text=True, check=True)


def _licences(libraries: Path) -> str:
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    texts = [
        f"{path.relative_to(libraries).as_posix()}\n\n{path.read_text('utf-8', 'replace')}"
        for info in sorted(libraries.glob("*.dist-info"))
        for path in files_in(info)
        if "licenses" in path.parts or path.name.startswith(("LICENSE", "COPYING"))
    ]
    return "\n\n".join([PYODIDES_LICENCE.format(version=version), *texts])
