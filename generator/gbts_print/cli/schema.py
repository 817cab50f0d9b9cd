"""gbts-print schema"""

import click

from gbts_print.theme.starter import schema_text


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of a theme, with which an editor can complete and check keys as you type."""
    click.echo(schema_text(), nl=False)
