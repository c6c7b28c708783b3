"""What a call gives to its ``on_event``."""

from judge.engine.events import (
    Built,
    Checked,
    Decided,
    Event,
    Progress,
    Recognised,
    Shrunk,
    TestDone,
)

__all__ = ["Built", "Checked", "Decided", "Event", "Progress", "Recognised", "Shrunk", "TestDone"]
