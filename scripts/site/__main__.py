"""Build the static site: python -m scripts.site"""

import argparse
import json
import mimetypes
import shutil
import zlib
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from scripts.site import application
from scripts.site.packing import ROOT, files_in, fingerprint, hash_of, named_by_contents
from scripts.site.python import python_folder

SITE = ROOT / "dist" / "site"
SHELL = application.PACKAGE / "pocket" / "shell"
TYPES = mimetypes.MimeTypes()  # Python's own table, not this computer's
TYPES.add_type("text/javascript", ".js")


def build(site: Path, uv: str) -> None:
    python = named_by_contents(shutil.copytree(python_folder(uv), site / "python"))
    app = site / "app"
    pages, answers = application.write_pages(app), application.write_answers(app)
    application.write_package(app / "fellowship.pack")
    app = named_by_contents(app)

    for pattern in application.AT_THE_TOP:
        for file in SHELL.glob(pattern):
            shutil.copyfile(file, site / file.name)
    folders = {"python": f"{python.name}/", "app": f"{app.name}/"}
    release = json.dumps({**folders, "pages": pages, "answers": answers})
    index = Template(application.with_policy((SHELL / "index.html").read_text(encoding="utf-8")))
    (site / "index.html").write_text(index.substitute(folders, release=release), encoding="utf-8")
    seal(site)


def seal(site: Path) -> None:
    """Tell the service worker of every other file."""
    worker = site / "service-worker.js"
    files = [file for file in files_in(site) if file != worker]
    source = shutil.copyfile(SHELL / worker.name, worker).read_text(encoding="utf-8")
    version = fingerprint(site, [*files, worker])
    contents = {"version": version, "files": [_kept(site, file) for file in files]}
    worker.write_text(source.replace('"$contents"', json.dumps(json.dumps(contents))), "utf-8")


def _kept(site: Path, file: Path) -> dict[str, object]:
    data = file.read_bytes()
    return {
        "path": "./" if file == site / "index.html" else file.relative_to(site).as_posix(),
        "type": TYPES.guess_type(file)[0] or "application/octet-stream",
        "size": len(data),
        "packed": len(zlib.compress(data)),
        "hash": hash_of(data),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the static site in dist/site.")
    parser.add_argument("--uv", default="uv", help="the uv that fetches the libraries")
    uv = parser.parse_args().uv
    SITE.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=SITE.parent) as work:
        build(Path(work) / "site", uv)
        shutil.rmtree(SITE, ignore_errors=True)
        (Path(work) / "site").rename(SITE)
    print(f"Built {SITE.relative_to(ROOT)}.")


if __name__ == "__main__":
    main()
