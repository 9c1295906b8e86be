import pytest

from tests.faults.load import Load
from tests.support.process import ServerProcess


@pytest.fixture
def process(tmp_path):
    with ServerProcess(tmp_path / "server") as running:
        yield running


@pytest.fixture
async def load(process):
    async with Load(process.url, tables=4) as playing:
        await playing.until_every_table_moves()
        yield playing
