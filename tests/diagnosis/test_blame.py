import pytest

from judge.diagnosis.following.blame import _until
from judge.diagnosis.following.followers import Walk
from judge.diagnosis.following.truth import Run

LOG = "\njudge-watch\nv 1 a[]\n@ 3 step\n1 5 0\n@ 3 step\n1 6 1\n{}r 9\nend\n"


@pytest.mark.parametrize(("lost", "end"), [("", 2), ("lost 1\n", None)])
def test_a_step_has_no_known_end_once_its_variable_is_no_longer_logged(lost, end):
    run = Run([], b"", LOG.format(lost).encode(), passed=False, whole=True)
    [series] = run.log.series
    assert _until(frozenset({"9"}), Walk(run, series), series.times) == end
