"""Builds one part: its record, its checks and its cases."""

from typing import NamedTuple

from msgspec.structs import replace

from grader.assignment.outline import withhold_result
from grader.assignment.records import AdviceCase, Case, Check, Part
from grader.authoring.case_generation import CaseGenerator
from grader.authoring.checks import build_checks
from grader.authoring.declarations import declare_part, validate_output_declarations
from grader.authoring.drivers import find_check_drivers
from grader.authoring.examples import format_short_example, format_worked_example
from grader.authoring.known_mistakes import (
    compute_mistake_result,
    describe_mistake,
    find_known_mistakes,
)
from grader.authoring.reference import Reference
from grader.scoring.orientation import apply_orientation, list_orientations
from grader.values.codec import encode


class BuiltPart(NamedTuple):
    part: Part
    public: tuple[tuple[Case, ...], ...]
    hidden: tuple[tuple[Case, ...], ...]
    advice: list[AdviceCase]
    examples: list[str]  # one for each public driver, and one for a direct call
    generators: dict[str | None, CaseGenerator]  # by the name of their driver

    @property
    def is_withheld(self) -> bool:
        return any(case.expected.withheld for cases in self.public for case in cases)

    @property
    def is_noisy(self) -> bool:
        return any(generator.is_noisy for generator in self.generators.values())


def build_parts(reference: Reference, seed: str) -> dict[str, BuiltPart]:
    built: dict[str, BuiltPart] = {}
    for name in reference.spec.autograded_parts:
        built[name] = _build_part(reference, name, {k: v.part for k, v in built.items()}, seed)
    return built


def _build_part(reference: Reference, name: str, earlier: dict[str, Part], seed: str) -> BuiltPart:
    if not reference.spec.parts[name].checks:
        reference.document.fail(("parts", name, "checks"), "A part needs at least one check.")
    drivers = find_check_drivers(reference, name)
    part = declare_part(reference, name, earlier, drivers)
    driver_names = [driver.name if driver else None for driver in drivers]
    generators = {
        driver_name: CaseGenerator(reference, part, seed, driver)
        for driver_name, driver in zip(driver_names, drivers, strict=True)
    }
    parameters = {name for generator in generators.values() for name in generator.parameters}
    for generator in generators.values():
        generator.foreign_parameters = parameters - generator.parameters.keys()
    checks = build_checks([generators[driver_name] for driver_name in driver_names])

    public_cases: dict[Case, Case] = {}
    for check, cases in checks:
        for case in (case for case in cases.public if case not in public_cases):
            public_cases[case] = _create_public_case(generators[case.driver], check, case)
    first_case = next(iter(public_cases))
    value_case = next(case for case in public_cases if not case.expected.raises)
    validate_output_declarations(generators[value_case.driver], value_case)
    part = replace(
        part,
        checks=tuple(check for check, _ in checks),
        example=format_short_example(part, public_cases[first_case]),
        mistakes=tuple(
            describe_mistake(reference, m) for m in find_known_mistakes(reference, name)
        ),
    )
    examples: dict[str | None, str] = {}
    for case in (case for case in public_cases.values() if case.driver not in examples):
        generator = generators[case.driver]
        examples[case.driver] = format_worked_example(
            part, case, generator.driver, generator.is_noisy
        )
    return BuiltPart(
        part=part,
        public=tuple(tuple(public_cases[case] for case in cases.public) for _, cases in checks),
        hidden=tuple(
            tuple(_create_hidden_case(generators[c.driver], check, c) for c in cases.hidden)
            for check, cases in checks
        ),
        advice=_create_advice_cases(generators[first_case.driver], first_case),
        examples=list(filter(None, examples.values())),
        generators=generators,
    )


def _create_advice_cases(generator: CaseGenerator, template: Case) -> list[AdviceCase]:
    advice = []
    for index, spec in enumerate(generator.spec.advice):
        keys = (*generator.keys, "advice", index)
        inputs = generator.parse_example(spec.example, keys, template.inputs)
        case = generator.create_case(inputs, keys, "advice")
        advice.append(AdviceCase(generator.part.name, spec.message, case))
    return advice


def _create_public_case(generator: CaseGenerator, check: Check, case: Case) -> Case:
    """`case` as students get it: withheld, or with the results of the known mistakes."""
    if generator.withholds_results(case.inputs) and not case.expected.raises:
        return replace(case, expected=withhold_result(case.expected))
    return _add_mistake_results(generator, check, case)


def _create_hidden_case(generator: CaseGenerator, check: Check, case: Case) -> Case:
    """The known mistakes of a withheld answer are recognised in grading only."""
    is_withheld = generator.withholds_results(case.inputs)
    return _add_mistake_results(generator, check, case) if is_withheld else case


def _add_mistake_results(generator: CaseGenerator, check: Check, case: Case) -> Case:
    reference, part = generator.reference, generator.part
    if case.stress:
        return case  # wrong results for a large case would dominate the file
    results = {
        " ".join(orientation): encode(
            [
                compute_mistake_result(
                    reference,
                    mistake,
                    part,
                    apply_orientation(case.inputs, orientation),
                    case.driver,
                )
                for mistake in find_known_mistakes(reference, part.name)
            ]
        )
        for orientation in list_orientations(part.vectors if check.group == "values" else ())
    }
    return replace(case, mistakes=results)
