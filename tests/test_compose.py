"""docker-compose.yml, built and run. `make test-compose` chooses the images."""

import json
import re
import secrets
import subprocess

import pytest

from harness import Client, chat, free_port, tools, wait_until
from harness.envoy import clean_environment
from harness.make import make
from harness.probe import PHONE

pytestmark = pytest.mark.compose

DIAL = {"type": "function", "function": {"name": "dial", "parameters": {"properties": {"phone": {}}}}}
DIALLED = {"phone": "+79436182705"}
FLEET = ["gateway-a", "gateway-b"]
SERVICES = ["provider", "gateway", *FLEET, "balancer", "redis", "webdis", "prometheus"]


def docker(*args):
    return subprocess.run(["docker", *args], check=True, stdout=subprocess.PIPE, text=True).stdout


class Stack:
    def __init__(self, folder):
        self.env_file = folder / "empty.env"  # in place of the developer's own .env
        self.env_file.touch()
        self.name = f"understudy-test-{secrets.token_hex(4)}"
        self.gateway, self.fleet, self.prometheus = (Client(free_port()) for _ in range(3))
        ports = {"GATEWAY_PORT": self.gateway, "FLEET_PORT": self.fleet, "PROMETHEUS_PORT": self.prometheus}
        self.env = clean_environment() | {name: str(client.port) for name, client in ports.items()}
        self.env |= {"UNDERSTUDY_IMAGE": self.name, "UPSTREAM": ""}
        has_plugin = subprocess.run(["docker", "compose", "version"], capture_output=True).returncode == 0
        self.program = ["docker", "compose"] if has_plugin else [tools.program("docker-compose")]

    def __call__(self, *args, **env):
        argv = [*self.program, "--project-name", self.name, "--env-file", self.env_file, *args]
        return subprocess.run(
            argv, cwd=tools.ROOT, env=self.env | env, check=True, stdout=subprocess.PIPE
        ).stdout.decode()

    def containers(self):
        ids = docker("ps", "--all", "--quiet", "--filter", f"label=com.docker.compose.project={self.name}").split()
        return {
            each["Config"]["Labels"]["com.docker.compose.service"]: each for each in json.loads(docker("inspect", *ids))
        }

    def control(self, action, *services):
        docker(action, *(self.containers()[service]["Id"] for service in services))

    def wait_until_healthy(self):
        def healthy():
            return all(each["State"]["Health"]["Status"] == "healthy" for each in self.containers().values())

        wait_until(healthy, "the health checks", seconds=180)

    def last_seen(self):
        return docker("logs", self.containers()["provider"]["Id"]).splitlines()[-1].removeprefix("model saw: ")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    stack = Stack(tmp_path_factory.mktemp("compose"))
    try:
        print(stack("build"))
        yield stack
    finally:
        print(stack("--profile", "fleet", "logs", "--tail", "30"))
        stack("--profile", "fleet", "down", "--volumes")
        subprocess.run(["docker", "image", "rm", stack.name])
        docker("image", "prune", "--force", "--filter", "label=understudy.stage=build")


@pytest.fixture
def fleet(built):
    built("--profile", "fleet", "up", "--detach", "--no-build")
    built.wait_until_healthy()
    return built


def dial(client, text, **options):
    reply = client.post(chat.PATH, chat.request(text, tools=[DIAL], stream=options.pop("stream", False)), **options)
    return chat.read(reply).calls[0].arguments


def test_the_default_stack_hides_a_phone_and_gives_it_to_the_tool(built):
    built("up", "--detach", "--no-build")
    built.wait_until_healthy()
    assert set(built.containers()) == {"provider", "gateway"}
    for stream in (False, True):
        assert dial(built.gateway, PHONE, stream=stream) == DIALLED
        assert re.fullmatch(r"\+7 \d{3} \d{3}-\d\d-\d\d", built.last_seen())
        assert built.last_seen() != PHONE


def test_every_service_runs_without_root_and_opens_loopback_only(fleet):
    containers = fleet.containers()
    assert sorted(containers) == sorted(SERVICES)
    for container in containers.values():
        assert docker("exec", container["Id"], "id", "-u").strip() != "0"
    bindings = [
        binding for each in containers.values() for binding in (each["HostConfig"]["PortBindings"] or {}).values()
    ]
    assert [binding["HostIp"] for [binding] in bindings] == ["127.0.0.1"] * 3


def test_prometheus_sees_both_replicas_hide_values(fleet):
    def reporting():
        assert dial(fleet.fleet, PHONE) == DIALLED
        series = fleet.prometheus.get('/api/v1/query?query=count({label="PHONE"}>0)by(instance)').json["data"]["result"]
        return {each["metric"]["instance"].split(":")[0] for each in series} >= set(FLEET)

    wait_until(reporting, "Prometheus to scrape both")


def test_a_conversation_outlives_every_gateway_and_the_store(fleet):
    assert dial(fleet.fleet, PHONE, conversation="kept") == DIALLED
    stand_in = fleet.last_seen()
    # With the history trimmed, only the vault knows what the model's own earlier words stand for.
    trimmed = chat.request({"role": "assistant", "content": stand_in}, tools=[DIAL])

    def continues():
        reply = fleet.fleet.post(chat.PATH, trimmed, conversation="kept")
        return reply.status == 200 and chat.read(reply).calls[0].arguments == DIALLED

    assert all(continues() for _ in FLEET)
    fleet.control("restart", "redis")
    fleet.control("restart", *FLEET)
    fleet.wait_until_healthy()
    wait_until(continues, "the fleet to come back")
    fleet.control("stop", "gateway-a")
    wait_until(lambda: all(continues() for _ in range(4)), "the other replica to take over")

    stored = docker("exec", fleet.containers()["redis"]["Id"], "sh", "-c", "cat /data/*/*.aof | tr -cd '[:print:]'")
    assert stored
    assert not [text for text in (PHONE, stand_in, "kept") if text in stored]


def test_one_variable_points_the_gateway_at_another_provider(fleet):
    fleet("up", "--detach", "--no-build", "--no-deps", "gateway", UPSTREAM="http://prometheus:9090/-")
    fleet.wait_until_healthy()
    assert "Prometheus" in fleet.gateway.get("/ready").text


def test_docker_loads_the_modules_image(tmp_path):
    make("dist", f"DIST={tmp_path}")
    image = docker("load", "--input", *tmp_path.glob("*-oci.tar")).split()[-1]
    container = docker("create", image, "nothing").strip()
    docker("cp", f"{container}:/plugin.wasm", tmp_path / "plugin.wasm")
    docker("rm", container)
    docker("image", "rm", image)
    assert (tmp_path / "plugin.wasm").read_bytes() == tools.module().read_bytes()
