"""Tells the host how far each of their translations has come, and names its wrong lines."""

from collections.abc import Iterator
from pathlib import Path

from upcard.status import Finding
from upcard.text.phrases import say
from upcard.text.translations.originals import originals
from upcard.text.translations.reading import Translation, read_folder
from upcard.text.voice import host_lines

FAULTS_SHOWN = 50


def check_translations(home: Path) -> list[Finding]:
    findings: list[Finding] = []
    for path, read in read_folder(home).items():
        file = str(path.relative_to(home))
        if not isinstance(read, Translation):
            findings.append(Finding("fault", say("translation.fileUnused", file=file), read))
            continue
        findings += findings_in(read, file)
        if read.lines_to_use() != host_lines().get(read.code):
            changed = say("translation.changed", file=file)
            findings.append(Finding("note", changed, say("translation.changed.cure")))
    return findings


def findings_in(translation: Translation, file: str) -> Iterator[Finding]:
    done, total = len(translation.lines), len(originals(translation.code))
    yield Finding("ok", say("translation.ok", file=file, done=done, total=total))
    for line, fault in translation.faults[:FAULTS_SHOWN]:
        yield Finding("fault", say("translation.lineUnused", file=file, line=str(line)), fault)
    if more := len(translation.faults[FAULTS_SHOWN:]):
        yield Finding("fault", say("translation.moreUnused", file=file, count=more))
