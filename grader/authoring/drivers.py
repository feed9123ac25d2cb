"""Reads a test driver: its parameters, the names that it uses, and its steps."""

import ast
import copy
import inspect
from collections.abc import Iterator

from grader.assignment.course import DRIVERS_FILE, HIDDEN_DRIVERS_FILE
from grader.authoring.reference import Reference
from grader.authoring.yaml_reader import Keys

_MAX_LINE_LENGTH = 80


class Driver:
    """The function `name` of drivers.py or hidden_drivers.py, which the YAML names at `keys`."""

    def __init__(self, reference: Reference, name: str, keys: Keys) -> None:
        self.reference, self.name = reference, name
        files = {
            node.name: file
            for file in (HIDDEN_DRIVERS_FILE, DRIVERS_FILE)
            for node in reference.parse_file(file).body
            if isinstance(node, ast.FunctionDef)
        }
        description = f"a function in {DRIVERS_FILE} or {HIDDEN_DRIVERS_FILE}"
        reference.require_names([name], files, keys, description)
        self.file = files[name]
        self.function = reference.get_globals(self.file)[name]
        self._definitions = {
            node.name: node
            for file in (DRIVERS_FILE, self.file)
            for node in reference.parse_file(file).body
            if isinstance(node, ast.FunctionDef | ast.ClassDef)
        }
        if not self.is_hidden and name in _list_function_names(reference, HIDDEN_DRIVERS_FILE):
            message = f"{name} is also defined in {HIDDEN_DRIVERS_FILE}. Rename one of them."
            raise reference.create_error(self.function, message)
        parameters = list(inspect.signature(self.function).parameters.values())
        if not parameters or any(
            parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY)
            for parameter in parameters
        ):
            message = f"A driver takes the submission, then inputs by name: {name}(submission, X)."
            raise reference.create_error(self.function, message)
        self._submission_name = parameters[0].name
        self.parameters = {parameter.name: parameter for parameter in parameters[1:]}

    @property
    def is_hidden(self) -> bool:
        return self.file == HIDDEN_DRIVERS_FILE

    def find_referenced_names(self) -> list[str]:
        """The graded and given names that it reads from the submission, also through helpers."""
        spec, names = self.reference.spec, []
        available = [*spec.autograded_parts, *(name for name in spec.given if "." not in name)]
        for node in self._find_references(self.name, self._submission_name, set()):
            name = node.attr if isinstance(node, ast.Attribute) else str(node.value)
            if name in available:
                names.append(name)
            elif isinstance(node, ast.Attribute):
                message = (
                    f"{name} is neither a part nor given, so a submission need not define it. "
                    f"There are: {', '.join(available)}."
                )
                raise self.reference.create_line_error(self.file, node.lineno, message)
        return names

    def _find_references(
        self, function_name: str, variable: str, visited: set[tuple[str, str]]
    ) -> Iterator[ast.Attribute | ast.Constant]:
        """The attributes of `variable` in `function_name`, and text that `getattr` may be given."""
        if (function_name, variable) in visited:
            return
        visited.add((function_name, variable))
        nodes = list(ast.walk(self._definitions[function_name]))
        yield from (
            node
            for node in nodes
            if isinstance(node, ast.Attribute) and _is_name(node.value, variable)
        )
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            callee = self._definitions.get(ast.unparse(call.func))
            arguments = {keyword.arg or "": keyword.value for keyword in call.keywords}
            if isinstance(callee, ast.FunctionDef):
                arguments |= zip((a.arg for a in callee.args.args), call.args, strict=False)
                for parameter in (k for k, v in arguments.items() if _is_name(v, variable)):
                    yield from self._find_references(callee.name, parameter, visited)
            if any(_is_name(argument, variable) for argument in call.args):
                is_literal = any(isinstance(argument, ast.Constant) for argument in call.args)
                candidates = call.args if is_literal or callee else nodes
                yield from (node for node in candidates if isinstance(node, ast.Constant))

    def format_steps(self, target: str) -> str:
        """Its body as a student would write it, with the result assigned to `target`."""
        definition = copy.deepcopy(self._definitions[self.name])
        *steps, last = definition.body[ast.get_docstring(definition) is not None :]
        if isinstance(last, ast.Return) and last.value:
            remover = _PrefixRemover(self._submission_name)
            lines = [ast.unparse(remover.visit(node)) for node in (*steps, last.value)]
            unavailable = {self._submission_name, *self._definitions}
            if not any(
                isinstance(node, ast.Return) or getattr(node, "id", None) in unavailable
                for step in (*steps, last.value)
                for node in ast.walk(step)
            ):
                result = lines.pop()
                if isinstance(last.value, ast.Dict) and len(target + result) > _MAX_LINE_LENGTH:
                    entries = (
                        ast.Dict([k], [v])
                        for k, v in zip(last.value.keys, last.value.values, strict=True)
                    )
                    result = (
                        "{\n" + "".join(f"    {ast.unparse(e)[1:-1]},\n" for e in entries) + "}"
                    )
                is_assigned = result.strip("()") == target
                return "\n".join(lines if is_assigned else [*lines, f"{target} = {result}"])
        arguments = ", ".join((self._submission_name, *self.parameters))
        return f"{target} = {self.name}({arguments})  # its steps are in {DRIVERS_FILE}"


class _PrefixRemover(ast.NodeTransformer):
    def __init__(self, variable: str) -> None:
        self.variable = variable

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if _is_name(node.value, self.variable):
            return ast.Name(node.attr, node.ctx)
        return self.generic_visit(node)


def _is_name(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Name) and node.id == name


def _list_function_names(reference: Reference, file: str) -> list[str]:
    return [n.name for n in reference.parse_file(file).body if isinstance(n, ast.FunctionDef)]


def find_check_drivers(reference: Reference, part_name: str) -> list[Driver | None]:
    """For each check of the part, its own driver or else the part's. None is a plain call."""
    spec, keys = reference.spec.parts[part_name], ("parts", part_name)
    default = Driver(reference, spec.driver, (*keys, "driver")) if spec.driver else None
    return [
        Driver(reference, check.driver, (*keys, "checks", index, "driver"))
        if check.driver
        else default
        for index, check in enumerate(spec.checks)
    ]
