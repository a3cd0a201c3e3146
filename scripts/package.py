#!/usr/bin/env python3
"""Writes the release tarball and the module's OCI image: package.py MODULE COMMAND FOLDER. `make dist` runs it.

Equal inputs give equal bytes: the archives hold no times and no owners.
"""

import gzip
import hashlib
import io
import json
import re
import subprocess
import sys
import tarfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
OCI = "application/vnd.oci.image"

Files = dict[str, bytes]


def main(module: Path, command: Path, folder: Path) -> None:
    version = output(str(command), "--version").split()[-1]
    host = next(line.split()[-1] for line in output("rustc", "-vV").splitlines() if line.startswith("host:"))

    files = {"understudy": command.read_bytes(), "understudy.wasm": module.read_bytes()}
    files |= read([ROOT / "README.md", ROOT / "LICENSE"])
    for name in ("docs", "envoy", "examples"):
        files |= read(path for path in (ROOT / name).rglob("*") if "__pycache__" not in path.parts)
    files |= licences(host)
    files["SHA256SUMS"] = checksums(files)

    name = f"understudy-{version}-{host}"
    release = tar({f"{name}/{path}": content for path, content in files.items()}, executable=f"{name}/understudy")
    written = {
        f"{name}.tar.gz": gzip.compress(release, mtime=0),
        f"understudy-{version}-oci.tar": image(files, version),
    }
    written["SHA256SUMS"] = checksums(written | {"understudy.wasm": files["understudy.wasm"]})
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in written.items():
        (folder / path).write_bytes(content)
        print(folder / path)


def licences(host: str) -> Files:
    """Those of the word lists, and of every crate in the module or the command."""
    data = [path for path in (ROOT / "data").rglob("*") if is_credit(path.relative_to(ROOT))]
    files = {f"licenses/{path}": content for path, content in read(data).items()}
    lines = set()
    for crate in [*crates("understudy", "wasm32-unknown-unknown"), *crates("understudy-cli", host)]:
        name = f"{crate['name']}-{crate['version']}"
        lines.add(f"{name}\t{crate['license']}\t{crate['repository'] or ''}\n")
        for path in Path(crate["manifest_path"]).parent.iterdir():
            if path.is_file() and LICENCE_FILE.match(path.name):
                files[f"licenses/crates/{name}/{path.name}"] = path.read_bytes()
    return files | {"licenses/crates/INDEX.tsv": "".join(sorted(lines)).encode()}


def is_credit(path: Path) -> bool:
    return path.suffix == ".md" or any(LICENCE_FILE.search(part) for part in path.parts)


def crates(package: str, target: str) -> Iterator[Any]:
    """The third-party crates that `package` links for `target`."""
    tree = ["cargo", "tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none"]
    linked = {tuple(line.split()[:2]) for line in output(*tree, "--package", package, "--target", target).splitlines()}
    metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", target))
    for crate in metadata["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked:
            yield crate


def image(files: Files, version: str) -> bytes:
    """An OCI layout that `docker load` reads too. Istio and Envoy Gateway look for /plugin.wasm in the last layer."""
    blobs: Files = {}

    def blob(content: bytes, kind: str) -> dict[str, Any]:
        blobs[f"blobs/sha256/{sha256(content)}"] = content
        return {"mediaType": f"{OCI}.{kind}", "digest": f"sha256:{sha256(content)}", "size": len(content)}

    credits = {path: content for path, content in files.items() if path.startswith(("LICENSE", "licenses/"))}
    layer = tar({"plugin.wasm": files["understudy.wasm"], **credits})
    rootfs = {"type": "layers", "diff_ids": [f"sha256:{sha256(layer)}"]}
    config = encode({"architecture": "amd64", "os": "linux", "config": {}, "rootfs": rootfs})
    manifest = {
        "schemaVersion": 2,
        "mediaType": f"{OCI}.manifest.v1+json",
        "config": blob(config, "config.v1+json"),
        "layers": [blob(gzip.compress(layer, mtime=0), "layer.v1.tar+gzip")],
    }
    config_path, layer_path = blobs
    entry = blob(encode(manifest), "manifest.v1+json") | {"annotations": {"org.opencontainers.image.ref.name": version}}
    for_docker = {"Config": config_path, "RepoTags": [f"understudy-wasm:{version}"], "Layers": [layer_path]}
    indexes = {
        "oci-layout": {"imageLayoutVersion": "1.0.0"},
        "index.json": {"schemaVersion": 2, "manifests": [entry]},
        "manifest.json": [for_docker],
    }
    return tar(blobs | {path: encode(content) for path, content in indexes.items()})


def tar(files: Files, executable: str = "") -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for path, content in sorted(files.items()):
            entry = tarfile.TarInfo(path)
            entry.size, entry.mode = len(content), 0o755 if path == executable else 0o644
            archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()


def read(paths: Iterable[Path]) -> Files:
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths if path.is_file()}


def checksums(files: Files) -> bytes:
    return "".join(f"{sha256(content)}  {path}\n" for path, content in sorted(files.items())).encode()


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def encode(value: object) -> bytes:
    return json.dumps(value, sort_keys=True).encode()


def output(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*(Path(argument).absolute() for argument in sys.argv[1:]))
