"""`make dist` and `make install` give something that runs away from the checkout."""

import hashlib
import io
import json
import os
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

from harness import tools
from harness.command import Command
from harness.make import make
from harness.probe import round_trip

pytestmark = pytest.mark.once


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    make("dist", f"DIST={folder}")
    return folder


@pytest.fixture(scope="module")
def unpacked(dist, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpacked")
    subprocess.run(["tar", "xf", *dist.glob("*.tar.gz")], cwd=folder, check=True)
    [top] = folder.iterdir()
    return top


def newcomer(home, executable):
    """A user with no Envoy on the PATH and none of our variables."""
    path = [folder for folder in os.get_exec_path() if not Path(folder, "envoy").exists()]
    return Command(home, executable, {"PATH": os.pathsep.join(path)})


def assert_works(command, provider):
    demo = command.run("demo")
    assert demo.returncode == 0, demo.stderr
    with command.serve(provider.url) as served:
        round_trip(served, provider)


def test_the_tarball_says_how_to_get_envoy_and_then_runs(unpacked, tmp_path, provider):
    command = newcomer(tmp_path, unpacked / "understudy")
    assert "understudy fetch-envoy" in command.run("demo").stderr
    fetch = command.run("fetch-envoy")
    assert fetch.returncode == 0, fetch.stderr
    assert_works(command, provider)


def test_the_tarballs_checksums_hold(dist, unpacked):
    subprocess.run(["sha256sum", "--check", "--quiet", "SHA256SUMS"], cwd=unpacked, check=True)
    shutil.copy(tools.module(), dist / "understudy.wasm")
    subprocess.run(["sha256sum", "--check", "--quiet", "SHA256SUMS"], cwd=dist, check=True)


def test_the_tarball_holds_the_configurations_and_the_licences(unpacked):
    for name in (
        "LICENSE",
        "envoy/envoy.yaml",
        "envoy/istio/sidecars/wasm-plugin/plugin.yaml",
        "licenses/data/README.md",
    ):
        assert (unpacked / name).read_bytes() == (tools.ROOT / name.removeprefix("licenses/")).read_bytes()
    crates = unpacked / "licenses/crates"
    for crate in ("proxy-wasm", "aes-gcm", "clap"):
        assert list(crates.glob(f"{crate}-[0-9]*/LICENSE*"))
        assert f"\n{crate}-" in (crates / "INDEX.tsv").read_text()


def test_the_image_has_the_module_where_a_mesh_looks_for_it(dist):
    with tarfile.open(*dist.glob("*-oci.tar")) as layout:

        def blob(descriptor):
            content = layout.extractfile("blobs/" + descriptor["digest"].replace(":", "/")).read()
            assert f"sha256:{hashlib.sha256(content).hexdigest()}" == descriptor["digest"]
            assert len(content) == descriptor["size"]
            return content

        [entry] = json.load(layout.extractfile("index.json"))["manifests"]
        last = json.loads(blob(entry))["layers"][-1]
        assert last["mediaType"] == "application/vnd.oci.image.layer.v1.tar+gzip"
        with tarfile.open(fileobj=io.BytesIO(blob(last))) as layer:
            assert layer.extractfile("plugin.wasm").read() == tools.module().read_bytes()


def test_an_installation_runs_through_a_link_and_can_be_removed(tmp_path, provider):
    prefix = tmp_path / "my tools"
    make("install", f"PREFIX={prefix}")
    (tmp_path / "link").symlink_to(prefix / "bin/understudy")
    assert_works(newcomer(tmp_path, tmp_path / "link"), provider)
    make("uninstall", f"PREFIX={prefix}")
    assert [path for path in prefix.rglob("*") if path.is_file()] == []
