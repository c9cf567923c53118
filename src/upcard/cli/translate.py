"""Declares the command `upcard translate`, and loads the translations for every command."""

from contextlib import suppress
from typing import Annotated

import typer

from upcard.errors import UserError

app = typer.Typer()


@app.command()
def translate(
    code: Annotated[str, typer.Argument(metavar="CODE", help="The language, such as ru or zh-TW.")],
) -> None:
    """Write a file in which to translate upcard. Run again, it keeps all that you wrote."""
    from upcard.config import load_config
    from upcard.status import english
    from upcard.surfaces.translation_checkup import findings_in
    from upcard.text.translations.codes import name_of, read_code
    from upcard.text.translations.reading import read_translation
    from upcard.text.translations.writing import write_translation

    code = read_code(code)
    path = write_translation(load_config().folder(), code)
    print(f"The file for {name_of(code, said_in='en')} is {path}")
    for finding in findings_in(read_translation(code, path.read_bytes()), path.name):
        print(english(finding.text, finding.advice))
    print(
        "Open it in a text editor, write after the = signs, and save it. Then restart upcard, and"
        f" choose the language on the dashboard or with: !config language {code}"
    )


def load_translations() -> None:
    """Makes the host's languages known. It must come before any text is said or read."""
    from upcard.config import load_config
    from upcard.text.translations.codes import FOLDER

    with suppress(UserError, OSError):  # a command that needs the data folder says what is wrong
        if ((home := load_config().home) / FOLDER).is_dir():
            from upcard.text.translations.reading import lines_in_folder
            from upcard.text.voice import use_host_lines

            use_host_lines(lines_in_folder(home))
