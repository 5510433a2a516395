"""A position's faults for somebody who never saw its keys, as in the page's editor."""

from fellowship.engine.errors import Complaint
from fellowship.position.field import known_ids


def labelled(complaint: Complaint | str) -> Complaint | str:
    """The complaint with each field's path put into words."""
    if isinstance(complaint, str):
        return complaint
    details = dict(complaint.details)
    for name, value in details.items():
        if isinstance(value, Complaint):
            details[name] = labelled(value)
        elif name in ("place", "field"):
            details[name] = _label(value)
    return Complaint(complaint.key, **details)


def _label(path: str) -> Complaint:
    key, *rest = path.split(".")
    if key == "players" and len(rest) > 1:
        return Complaint("players-field", key=rest[1], number=int(rest[0]) + 1)
    label = Complaint("field", key=rest[0] if key == "turn" and rest else key)
    places = (id for id in rest if id in known_ids()["location"] or id in known_ids()["region"])
    at = next(places, None)
    return Complaint("field-at", label=label, at=at) if at else label
