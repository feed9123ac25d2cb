"""Validates what the YAML declares about a part, and makes the part's record."""

import ast
import inspect
import pkgutil
import re

import numpy as np

from grader.assignment.course import JUDGES_FILE, SOLUTION_FILE
from grader.assignment.records import Case, Part, PartKind
from grader.authoring.case_generation import CaseGenerator
from grader.authoring.drivers import Driver
from grader.authoring.reference import Reference
from grader.authoring.stub import StubWriter
from grader.errors import find_nearest
from grader.scoring.case_result import call_judge
from grader.scoring.reachability import LOOP_TYPES
from grader.values.comparison import compare_outputs

_PART_KINDS: dict[type, PartKind] = {ast.FunctionDef: "function", ast.ClassDef: "class"}
MAX_SIZE = 100_000
MAX_VECTOR_COUNT = 4  # each one doubles the orientations
_ONLY_IN_SOME_NUMPYS = ("trapz", "trapezoid")


def declare_part(
    reference: Reference, name: str, earlier: dict[str, Part], drivers: list[Driver | None]
) -> Part:
    """The record of the part `name`, without its checks. `drivers` has those of its checks."""
    spec, keys = reference.spec.parts[name], ("parts", name)
    if name.partition(".")[0] in reference.definitions and "." in name:
        message = f"A part names a whole class: {name.partition('.')[0]}. "
        reference.document.fail(keys, message + "Give each method a check with its own driver.")
    description = f"a function, class or variable at the top of {SOLUTION_FILE}"
    reference.require_names([name], reference.definitions, keys, description)
    definition = reference.definitions[name]
    kind = _PART_KINDS.get(type(definition), "variable")
    if kind == "class" and not all(drivers):
        message = f"{name} is a class, so it or each of its checks needs a driver in drivers.py."
        reference.document.fail(keys, message)
    parameters = _get_parameters(reference, name, kind, drivers)
    input_names = [*parameters, *(p for driver in drivers if driver for p in driver.parameters)]
    _validate_input_declarations(reference, name, list(dict.fromkeys(input_names)))

    referenced = [n for driver in drivers if driver for n in driver.find_referenced_names()]
    by_name = (*spec.keywords, *(p.name for p in parameters.values() if p.kind is p.KEYWORD_ONLY))
    methods = []
    if isinstance(definition, ast.ClassDef):
        methods = [node.name for node in StubWriter(reference).find_student_methods(definition)]
    return Part(
        name=name,
        points=round(spec.points, 2),
        parameters=tuple(parameters),
        required=sum(p.default is p.empty and p.name not in by_name for p in parameters.values()),
        keywords=by_name,
        uses=_find_used_parts(reference, name, kind, earlier, referenced),
        returns=spec.returns,
        vectors=tuple(dict.fromkeys(spec.vectors + spec.any_shape)),
        tolerance=spec.tolerance,
        judge=spec.judge,
        forbid=spec.forbid,
        timeout_seconds=spec.seconds,
        gradients=spec.gradients,
        minimises=spec.minimises,
        loop_free=not any(isinstance(node, LOOP_TYPES) for node in ast.walk(definition)),
        kind=kind,
        referenced_names=tuple(dict.fromkeys([name, *referenced])) if any(drivers) else (),
        methods=tuple(dict.fromkeys(methods)),
    )


def _get_parameters(
    reference: Reference, name: str, kind: PartKind, drivers: list[Driver | None]
) -> dict[str, inspect.Parameter]:
    """The named parameters of the part, if it is a function."""
    if kind != "function":
        return {}
    function = reference.get_globals(SOLUTION_FILE)[name]
    parameters = inspect.signature(function).parameters
    named = {k: p for k, p in parameters.items() if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)}
    if len(named) < len(parameters) and not all(drivers):
        raise reference.create_error(function, "A part with *args or **kwargs needs a driver.")
    return named


def _validate_input_declarations(reference: Reference, name: str, input_names: list[str]) -> None:
    spec, keys, fail = reference.spec.parts[name], ("parts", name), reference.document.fail
    declared = {key: getattr(spec, key) for key in ("keywords", "vectors", "any_shape", "integers")}
    declared["gradients"] = [gradient.by for gradient in spec.gradients]
    for key, names in declared.items():
        reference.require_names(names, input_names, (*keys, key), f"a parameter of {name}")
    if len(spec.vectors) > MAX_VECTOR_COUNT:
        fail((*keys, "vectors"), f"A part has at most {MAX_VECTOR_COUNT} vectors.")
    for sizes in (spec.sizes, *(c.sizes for c in spec.checks), *(spec.edges or {}).values()):
        if any(np.min(size) < 0 or np.max(size) > MAX_SIZE for size in sizes.values()):
            fail((*keys, "sizes"), f"A size is from 0 to {MAX_SIZE}.")
    for rule in spec.forbid:
        if problem := _describe_invalid_rule(rule):
            fail((*keys, "forbid"), problem)


def _find_used_parts(
    reference: Reference, name: str, kind: PartKind, earlier: dict[str, Part], referenced: list[str]
) -> tuple[str, ...]:
    """The `earlier` parts that the part declares or reads, or its drivers have `referenced`."""
    spec, keys = reference.spec.parts[name], ("parts", name)
    minimised = [spec.minimises] if spec.minimises else []
    reference.require_names(spec.uses, earlier, (*keys, "uses"), "an earlier part")
    with_gradients = [part.name for part in earlier.values() if part.gradients]
    description = "an earlier part with gradients"
    reference.require_names(minimised, with_gradients, (*keys, "minimises"), description)

    names = [name]
    for current in names:  # a variable is followed through its intermediate variables
        is_intermediate = kind == "variable" and current not in earlier
        if current == name or (is_intermediate and current in reference.definitions):
            nodes = ast.walk(reference.definitions[current])
            names += {node.id for node in nodes if isinstance(node, ast.Name)}.difference(names)
    direct = earlier.keys() & {*spec.uses, *minimised, *names, *referenced}
    used = direct.union(*(earlier[helper].uses for helper in direct))
    return tuple(helper for helper in earlier if helper in used)


def _describe_invalid_rule(rule: str) -> str:
    """A misspelt rule would forbid nothing, and nobody would notice."""
    if rule != "loops" and find_nearest(rule, ["loops", "for", "while"], cutoff=0.8):
        return f"{rule} is no call. Did you mean loops?"
    if not all(word.isidentifier() for word in rule.split(".")):
        return f"{rule} is not a name as code has it, such as np.linalg.lstsq or sklearn."
    owner, _, name = re.sub(r"^np\.", "numpy.", rule).rpartition(".")
    if owner.partition(".")[0] in ("numpy", "scipy") and name not in _ONLY_IN_SOME_NUMPYS:
        try:
            pkgutil.resolve_name(f"{owner}.{name}")
        except (ImportError, AttributeError):
            return f"There is no {rule}. Check its spelling."
    return ""


def validate_output_declarations(case_generator: CaseGenerator, case: Case) -> None:
    reference, part, value = case_generator.reference, case_generator.part, case.expected.value
    outputs = [output.name for output in compare_outputs(value, value, part.returns)]
    for gradient in part.gradients:
        keys = (*case_generator.keys, "gradients")
        reference.require_names([gradient.output, gradient.of], outputs, keys, "one of its outputs")
    if part.judge:
        judge = reference.get_function(JUDGES_FILE, part.judge, (*case_generator.keys, "judge"))
        with reference.translate_errors((*case_generator.keys, "judge")):
            rejection = call_judge(judge, value, case)
        if rejection:
            raise reference.create_error(
                judge, f"It rejects the solution's own answer: {rejection}"
            )
