"""How commands present themselves."""

from typing import Any

from typer.core import TyperCommand, TyperGroup, TyperOption


class _BareFlags:
    """Typer shows `<bool>` after a flag, even after its own --help, as if it took a value."""

    def get_params(self, ctx: Any) -> Any:
        params = super().get_params(ctx)  # type: ignore[misc]
        for param in params:
            if isinstance(param, TyperOption) and param.is_flag:
                param.metavar = ""
        return params


class Command(_BareFlags, TyperCommand):
    pass


class Group(_BareFlags, TyperGroup):
    pass
