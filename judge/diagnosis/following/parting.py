"""Deciding whether, and where, a failing run parts from the reference.

A wrong diagnosis costs more than none, and a variable may fail to show a state that is right. So a
miss counts only where the other runs say that it should not have happened.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from judge.diagnosis.following.blame import closest, nearest_unseen, overshoot, step_end
from judge.diagnosis.following.followers import Follower, Walk
from judge.diagnosis.following.truth import Run, Truth


@dataclass(frozen=True)
class Parting:
    follower: Follower
    walk: Walk
    truth: Truth
    end: int
    """When the solution has finished that step."""
    sure: bool


def is_reliable(follower: Follower) -> bool:
    """Whether it follows some step, and keeps up on most inputs that the solution gets right."""
    passing = [walk for walk in follower.walks if walk.run.passed]
    if not follower.rank:
        tried = passing if follower.hits_in(passing).total() >= follower.proof else follower.walks
        return bool(follower.proven) and sum(bool(w.missed) and not w.cut for w in tried) <= 1
    return bool(follower.proven) and 2 * sum(map(_strays, passing)) <= len(passing)


def find_parting(followers: Sequence[Follower], run: Run) -> Parting | None:
    """The earliest that holds up. Of several at one step, the best follower's."""
    missed = [(f, w, w.missed) for f in followers for w in f.walks if w.run is run and w.missed]
    missed.sort(key=lambda each: each[2].number)
    return next(filter(None, (_judged(*each, followers) for each in missed)), None)


def _judged(
    follower: Follower, walk: Walk, truth: Truth, followers: Sequence[Follower]
) -> Parting | None:
    passing = [each for each in follower.walks if each.run.passed]
    strays = sum(map(_strays, passing))
    vouched = follower.hits_in(passing)[truth.step] >= follower.proof and 2 * strays < len(passing)
    clean = vouched and not strays
    if not _is_anchored(follower):
        return None
    if any(_outshines(f, follower) or _shows(f, walk.run, truth, follower) for f in followers):
        return None
    if walk.stopped and any(each.missed and each.stopped for each in passing):
        return None
    if not _explains_the_failures(follower, clean=clean):
        return None
    if not vouched and not _is_credible(follower):
        return None
    if not clean and not _is_plausible(follower, truth, followers, strays):
        return None
    if earlier := overshoot(follower, walk):
        return Parting(follower, *earlier, sure=False)
    if not walk.cut and (unseen := nearest_unseen(follower, walk, truth)):
        return Parting(follower, walk, *unseen, sure=False)
    end = step_end(follower, walk, truth)
    if end is None:
        # A step that had nothing to do here, and was never seen to work, may be what changed it.
        idle = [hit for hit, time in walk.hits[1:] if time == walk.time and not hit.telling]
        if walk.cut or any(not follower.hits[hit.step] for hit in idle):
            return None
        end = closest(follower, walk, truth)[0]
    sure = clean and not follower.skips[truth.step] and not walk.stopped
    return Parting(follower, walk, truth, end, sure)


def _strays(walk: Walk) -> bool:
    return walk.missed is not None and not walk.stopped and not walk.cut


def _is_anchored(follower: Follower) -> bool:
    """Whether it holds the state, at least for a while, on most inputs or on all that pass."""
    truths = [(w, w.run.truths[follower.state]) for w in follower.walks]
    tried = [w for w, each in truths if any(truth.telling for truth in each)]
    held = [w for w in tried if any(truth.telling for truth, _ in w.hits)]
    passing = sum(w.run.passed for w in tried)
    return len(held) >= 0.7 * len(tried) or 2 <= passing == sum(w.run.passed for w in held)


def _explains_the_failures(follower: Follower, *, clean: bool) -> bool:
    """A failing run that is right to its end has another cause, which may be this one's too."""
    failing = [each for each in follower.walks if not each.run.passed and _is_decided(each)]
    parted = sum(each.missed is not None for each in failing)
    return parted == len(failing) or (clean and 2 * parted > len(failing))


def _is_credible(follower: Follower) -> bool:
    """With no passing runs to vouch for it: is it unlikely to be a chance match?"""
    unexplained = [w for w in follower.walks if not (w.run.passed or w.missed or w.cut)]
    return follower.strong and len(unexplained) <= 1


def _is_decided(walk: Walk) -> bool:
    """A last step that had nothing to do matches at once, whatever the solution goes on to do."""
    told = [truth.telling for truth, _ in walk.hits[1:]]
    return not walk.cut and bool(walk.missed or (any(told) and (told[-1] or walk.stopped)))


def _rivals(other: Follower, than: Follower) -> bool:
    """Whether another variable follows the same state, at least as exactly."""
    same = other is not than and other.state == than.state
    return same and other.lens.coding.exact >= than.lens.coding.exact


def _outshines(other: Follower, than: Follower) -> bool:
    """Whether another variable is the one that keeps this state."""
    return _rivals(other, than) and other.hits.total() > 1.25 * than.hits.total()


def _shows(other: Follower, run: Run, truth: Truth, than: Follower) -> bool:
    """Whether another variable holds the missed state, as exactly."""
    hits = (hit for walk in other.walks if walk.run is run for hit, _ in walk.hits)
    return _rivals(other, than) and other.proves(truth.step) and truth in hits


def _is_plausible(
    follower: Follower, truth: Truth, followers: Sequence[Follower], strays: int
) -> bool:
    """With no clean record to go by: is this a mistake, and not just another way to keep it?"""
    if any(_clears(other) for other in followers if other.state == follower.state):
        return False
    if follower.proves(truth.step) and follower.hits[truth.step] >= 3 * strays:
        return follower.rank > 0 or not strays
    # An input or two may pass by luck. Straying on more, it has little to do with the answer.
    if not follower.strong or strays >= max(3, sum(w.run.passed for w in follower.walks) / 2):
        return False
    if follower.hits[truth.step] and not any(each.strong and _clears(each) for each in followers):
        return True
    near, swaps, missed = 0, set(), 0
    for walk in follower.walks:
        if walk.missed and walk.missed.step == truth.step and not walk.cut:
            lens, wanted = follower.lens, walk.missed
            time, far = closest(follower, walk, wanted)
            held = lens.cells(walk.series, wanted, time)
            swaps |= {(v, held[at]) for at, v in wanted.cells.items() if v != held[at]}
            near += 2 * far <= len(lens.differing(walk.series, wanted, walk.time))
            missed += 1
    # Always the same value in the place of another is a coding, not a mistake.
    coded = len({right for right, _ in swaps}) == 1 or len({own for _, own in swaps}) == 1
    return near >= 2 and 2 * near > missed and not coded


def _clears(follower: Follower) -> bool:
    """Whether it is right to the end of every failing run."""
    failing = [walk for walk in follower.walks if not walk.run.passed]
    exact = follower.lens.coding.exact and bool(follower.proven)
    return exact and follower.steps == _all_steps(follower) and not any(w.missed for w in failing)


def _all_steps(follower: Follower) -> set[str]:
    return {truth.step for walk in follower.walks for truth in walk.run.truths[follower.state]}
