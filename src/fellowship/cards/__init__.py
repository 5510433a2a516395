"""Every character, event, objective and special shadow card. Importing this fills the box."""

from fellowship.cards import characters, events, objectives, retired, shadow

__all__ = ["characters", "events", "objectives", "retired", "shadow"]
