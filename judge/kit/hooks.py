"""The marker for a plugin's hook functions."""

import pluggy

hookimpl = pluggy.HookimplMarker("judge")
