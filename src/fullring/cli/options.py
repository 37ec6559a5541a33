"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Data = Annotated[Path, typer.Option(help="The room's data folder.", envvar="FULLRING_DATA")]
DEFAULT_DATA = Path("data")
Json = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
