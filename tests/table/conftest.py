import pytest

from tests.table.tables import open_hall


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def hall(tmp_path):
    """Whoever has no connection is away at once."""
    hall = open_hall(tmp_path, away=0)
    yield hall
    hall.clerk.close()
