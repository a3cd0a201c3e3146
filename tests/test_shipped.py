"""The configurations under envoy/ and examples/, and those quoted in the documentation."""

import re
import subprocess

import pytest
import yaml

from harness import KEY, tools

ROOT = tools.ROOT
YAML_FILES = sorted((ROOT / "envoy").rglob("*.y*ml"))
DOCUMENTS = [(path, document) for path in YAML_FILES for document in yaml.safe_load_all(path.read_text())]
BOOTSTRAPS = [path for path, document in DOCUMENTS if "static_resources" in document]
ISTIO_PLUGINS = {path: document["spec"] for path, document in DOCUMENTS if path.match("istio/*/*/plugin.yaml")}
PAGES = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md"), *(ROOT / "examples").rglob("*.md")]


def short(path):
    return str(path.relative_to(ROOT))


def quoted_configurations():
    """Every `json` block is the plugin's configuration, unless its fence says more, as in ```json reply."""
    for page in filter(lambda page: page.exists(), PAGES):
        text = page.read_text()
        for block in re.finditer(r"^ *```(json|yaml)\n(.*?)^ *```", text, re.MULTILINE | re.DOTALL):
            if block[1] == "json" or re.search("^apiVersion.*pluginConfig|vm_config", block[2], re.DOTALL):
                yield pytest.param(block[2], id=f"{short(page)}:{text.count(chr(10), 0, block.start()) + 1}")


@pytest.mark.parametrize("path", BOOTSTRAPS, ids=short)
def test_envoy_accepts_the_configuration(path, tmp_path):
    (tmp_path / "understudy.wasm").symlink_to(tools.module())
    argv = [tools.envoy(), "--mode", "validate", "--config-path", path, "--log-level", "warn"]
    result = subprocess.run(argv, cwd=tmp_path, env={"UNDERSTUDY_KEY": KEY}, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "deprecated" not in result.stderr.lower()


@pytest.mark.once
def test_every_shipped_plugin_configuration_passes_the_check_without_a_warning(understudy):
    files = [path for path in YAML_FILES if path.name in ("envoy.yaml", "plugin.yaml")]
    files += [ROOT / "envoy/compose/understudy.json", *(ROOT / "examples").rglob("*.json")]
    result = understudy.run("check", *files)
    assert (result.returncode, result.stderr) == (0, "")
    assert len(result.stdout.splitlines()) == len(files)


@pytest.mark.once
@pytest.mark.parametrize("configuration", list(quoted_configurations()))
def test_a_configuration_in_the_documentation_passes_the_check(understudy, configuration):
    result = understudy.run("check", "-", stdin=configuration)
    assert result.returncode == 0, result.stderr


@pytest.mark.once
@pytest.mark.parametrize("place", ["sidecars", "egress", "ingress"])
def test_both_of_istios_apis_deploy_the_same_closed_filter(place):
    plugin = ISTIO_PLUGINS[ROOT / f"envoy/istio/{place}/wasm-plugin/plugin.yaml"]
    extension = dict(ISTIO_PLUGINS[ROOT / f"envoy/istio/{place}/traffic-extension/plugin.yaml"])
    wasm = extension.pop("wasm")
    assert extension | wasm == plugin
    assert plugin["failStrategy"] == "FAIL_RELOAD"
    assert plugin["pluginConfig"]["other_routes"] == "deny"
    assert {"name": "UNDERSTUDY_KEY", "valueFrom": "HOST"} in plugin["vmConfig"]["env"]
    assert "selector" in plugin or plugin["match"] == [{"mode": "CLIENT"}]

    buffers = yaml.safe_load((ROOT / f"envoy/istio/{place}/base/buffers.yaml").read_text())["spec"]["configPatches"]
    raised = [patch["match"]["routeConfiguration"]["vhost"]["name"].split(":")[0] for patch in buffers]
    assert raised == plugin["pluginConfig"]["hosts"]


@pytest.mark.once
def test_every_provider_that_the_mesh_can_reach_is_protected_and_verified():
    entry, *rules = (document["spec"] for path, document in DOCUMENTS if path.name == "providers.yaml")
    assert [rule["trafficPolicy"]["tls"]["subjectAltNames"] for rule in rules] == [[host] for host in entry["hosts"]]
    for path, plugin in ISTIO_PLUGINS.items():
        if "ingress" not in path.parts:
            assert plugin.get("wasm", plugin)["pluginConfig"]["hosts"] == entry["hosts"]


@pytest.mark.once
def test_a_kustomization_names_only_what_exists():
    named = [path.parent / name for path, document in DOCUMENTS for name in document.get("resources", [])]
    assert named
    assert [path for path in named if not (path.is_file() or (path / "kustomization.yaml").is_file())] == []


@pytest.mark.once
def test_the_containers_run_the_envoy_that_the_tests_do():
    for name in ("docker-compose.yml", "envoy/Dockerfile"):
        versions = re.findall(r"envoyproxy/envoy:v([\d.]+)", (ROOT / name).read_text())
        assert set(versions) == {(ROOT / "envoy/VERSION").read_text().strip()}
