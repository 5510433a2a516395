import pytest

from tests.web.hosts import running


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="session")
def api(data):
    with running(data) as client:
        yield client
