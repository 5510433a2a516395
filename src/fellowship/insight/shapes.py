"""What events hold, for whoever describes them to other programs."""

from typing import Any, get_type_hints

from fellowship.engine.events import EVENTS


def event_fields() -> dict[str, dict[str, Any]]:
    """Each kind of event, with the type of each of its fields."""
    return {kind: _fields(event) for kind, event in EVENTS.items()}


def _fields(event: Any) -> dict[str, Any]:
    hints = get_type_hints(event)
    return {name: hints[name] for name in event.__match_args__}
