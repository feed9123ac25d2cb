"""Names the known mistake in a part that also calls a wrong helper, for staff only.

It shows only once the reference's helper stands in, and such a run gives a student only verdicts.
"""

from collections.abc import Mapping

from grader.instrumentation.errors import ErrorCollector
from grader.results import Finding
from grader.scoring.scorer import PartRun, PartScore


def find_substituted_mistakes(
    scores: Mapping[str, PartScore], errors: ErrorCollector
) -> dict[str, Finding]:
    """Return the finding of each part in `scores` whose substituted run matches a mistake."""
    findings = {}
    for name, score in scores.items():
        try:
            if score.final is not score.unaided and (finding := _match_mistake(score.final)):
                findings[name] = finding
        except Exception as error:
            errors.add_exception("Matching known mistakes", error)
    return findings


def _match_mistake(run: PartRun) -> Finding | None:
    from grader.diagnosis.detectors.known_mistakes import diagnose_mistake  # rarely needed

    for index, _ in run.get_failures():
        if (check := run.part.checks[index]).group == "values":
            matches = diagnose_mistake(run.part, run.get_public_value_results(), check.output)
            return next((Finding(m.kind.name, m.text, cause=m.cause) for m in matches), None)
    return None
