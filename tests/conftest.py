"""The fixtures of the end-to-end tests; `harness` explains their use."""

from contextlib import closing
from dataclasses import fields

import pytest

pytest.register_assert_rewrite("harness")

from harness import APIS, Provider  # noqa: E402
from harness.command import Command  # noqa: E402
from harness.dialogue import Dialogue  # noqa: E402
from harness.gateway import Pool, Setup  # noqa: E402


def acknowledge(request):
    """The provider's script until a test gives another: "Noted." in the API of the path."""
    api = next((api for api in APIS if request.path == api.PATH), APIS[0])
    return api.stream("Noted.") if '"stream": true' in request.text else api.whole("Noted.")


@pytest.fixture(scope="session")
def shared_provider():
    with Provider(acknowledge) as provider:
        yield provider


@pytest.fixture(scope="session")
def pool(tmp_path_factory):
    with closing(Pool(lambda: tmp_path_factory.mktemp("gateway"))) as pool:
        yield pool


@pytest.fixture
def provider(shared_provider):
    """The provider behind every gateway, with nothing recorded yet. An error in its script fails the test."""
    shared_provider.arrivals, shared_provider.errors = [], []
    shared_provider.answer(acknowledge)
    yield shared_provider
    if shared_provider.errors:
        raise shared_provider.errors[0]


@pytest.fixture
def gateway(pool, provider):
    """`gateway(mode="token", workers=1)`: a keyword is a field of `Setup`, or else a setting of the plugin.

    Other tests may have used the same Envoy. Pass `fresh=True` to read its counters or log from zero, or to change
    what outlives a caller (a global switch, a full vault, a reload). Two calls in one test give two Envoys.
    """
    shared, private = [], []

    def start(*, fresh=False, **settings):
        options = {field.name: settings.pop(field.name) for field in fields(Setup) if field.name in settings}
        assert not (settings and "settings" in options), "give the settings as keywords or as `settings`, not both"
        setup = Setup(**{"upstream": provider.port, "settings": settings, **options})
        started = pool.start(setup) if fresh else pool.take(setup)
        (private if fresh else shared).append(started)
        return started

    yield start
    for started in shared + private:
        print(started.envoy.log[-4000:])  # pytest shows it when the test fails
    for started in private:
        started.stop()
    for started in shared:
        pool.give_back(started)


@pytest.fixture
def understudy(tmp_path):
    """The command: `understudy.run("scan", stdin=…)`, or `with understudy.serve(url) as client`."""
    return Command(tmp_path)


@pytest.fixture(params=APIS, ids=lambda api: api.__name__.removeprefix("harness."))
def api(request):
    """Runs a test once for each of `chat`, `responses` and `messages`."""
    return request.param


@pytest.fixture(params=[False, True], ids=["whole", "streamed"])
def stream(request):
    return request.param


@pytest.fixture
def dialogue(gateway, provider):
    """A named conversation through a gateway with the default settings."""
    return Dialogue(gateway(), provider)
