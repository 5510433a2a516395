import pytest
from typer.main import get_command
from typer.testing import CliRunner

from fellowship.cli import app


@pytest.mark.parametrize("command", ["", *get_command(app).commands])
def test_no_flag_seems_to_take_a_value(command):
    shown = CliRunner().invoke(app, [*command.split(), "--help"]).output
    assert "Show this message" in shown
    assert "<bool>" not in shown
