from tests.bench import bench  # noqa: F401 (a fixture)
