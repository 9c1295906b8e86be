import pytest

from tests.deploy.cluster import Cluster


@pytest.fixture(scope="module")
def shared_cluster(tmp_path_factory, postgres):
    with Cluster(tmp_path_factory.mktemp("cluster"), postgres.new_database()) as running:
        yield running


@pytest.fixture
async def cluster(shared_cluster):
    """With both nodes up, whatever the last test did to them."""
    await shared_cluster.mend()
    yield shared_cluster
    for node in shared_cluster.nodes.values():
        assert "Traceback" not in node.log
