"""Findings for the faults that the worker found once it had patched an earlier one."""

import itertools
from collections.abc import Sequence
from operator import attrgetter

from grader.diagnosis.messages import CheckDiagnostic
from grader.diagnosis.resolver import resolve_diagnostics
from grader.results import Finding
from grader.submission.records import Program

_get_location = attrgetter("file", "cell", "line")


def add_further_findings(
    program: Program, findings: list[Finding], messages: Sequence[CheckDiagnostic]
) -> list[Finding]:
    """Return a part's `findings`, and one for each other line that its `messages` blame."""
    findings = list(findings)
    for cause_index, group in itertools.groupby(messages, attrgetter("cause_index")):
        summary = f"{messages[0].part} has more than one fault."
        finding = resolve_diagnostics(program, summary, [message.diagnostic for message in group])
        if finding.line and _get_location(finding) not in map(_get_location, findings):
            if not cause_index:
                break  # another diagnosis prevailed, and the later causes depend on this one
            findings.append(finding)
    return findings
