"""Rules that exclude a top-level statement from a slice although a function depends on it."""

import ast
import builtins
from collections.abc import Mapping
from typing import Protocol

from grader.assignment.records import Part
from grader.submission import limits
from grader.submission.data_files import DataFileIndex, find_file_names
from grader.submission.def_use import DefUseSets, DottedName
from grader.submission.files import filenames
from grader.submission.graph import find_reachable
from grader.submission.project import Project
from grader.submission.slicing import call_classification
from grader.submission.statements import Module, TopLevelStatement

BUILTINS = frozenset(vars(builtins)) | {"display", "get_ipython", "__file__"}


class NameResolver(Protocol):
    def lookup(
        self, module: Module, dotted_name: DottedName, before: TopLevelStatement | None
    ) -> list[TopLevelStatement]: ...
    def get_load_dependencies(self, statement: TopLevelStatement) -> list[TopLevelStatement]: ...
    def is_graded(self, statement: TopLevelStatement) -> bool: ...


class ExclusionRules:
    def __init__(
        self,
        project: Project,
        data: DataFileIndex,
        graded: Mapping[TopLevelStatement, Part],
        resolver: NameResolver,
    ) -> None:
        self._project, self._data, self._graded, self._resolver = project, data, graded, resolver
        self._reasons: dict[TopLevelStatement, str | None] = {}
        self._cannot_execute: dict[TopLevelStatement, bool] = {}
        self._depth = 0

    def get_reason(self, statement: TopLevelStatement) -> str | None:
        """Why `statement` is excluded, if it is. Completes "it was left out because ..."."""
        if statement not in self._reasons:
            self._reasons[statement] = None  # terminates a cycle
            self._depth += 1
            self._reasons[statement] = self._find_reason(statement)
            self._depth -= 1
        return self._reasons[statement]

    def cannot_execute(self, statement: TopLevelStatement) -> bool:
        """Whether `statement` is excluded or is certain to raise."""
        if statement not in self._cannot_execute:
            self._cannot_execute[statement] = self._predict_failure(statement)
        return self._cannot_execute[statement]

    def _predict_failure(self, statement: TopLevelStatement) -> bool:
        if self.get_reason(statement) or self._project.is_unlisted_import(statement):
            return True
        if isinstance(statement.node, ast.Try) or statement.alias:
            return False
        undefined = (
            dotted_name[0] not in BUILTINS
            and not self._resolver.lookup(statement.module, dotted_name, statement)
            for dotted_name in statement.def_use.on_execution.reads
        )
        return any(undefined) or any(
            map(self._project.is_unlisted_import, self._resolver.get_load_dependencies(statement))
        )

    def _find_reason(self, statement: TopLevelStatement) -> str | None:
        if statement.syntax_error:
            return None if self._resolver.is_graded(statement) else "it has a syntax error"
        if statement.kind in ("def", "class", "star"):
            return None
        if self._depth > limits.MAX_DEPENDENCY_DEPTH:
            max_depth = limits.MAX_DEPENDENCY_DEPTH
            return f"it is built up through more than {max_depth} other top-level statements"
        if statement.alias:
            origin = self._resolver.get_load_dependencies(statement)
            return self.get_reason(origin[0]) if origin else None
        if reason := self._classify_calls(statement):
            return reason
        reads = statement.def_use.on_execution.reads
        inputs = (
            dependency
            for dotted_name in reads
            for dependency in self._resolver.lookup(statement.module, dotted_name, statement)
        )
        return next(filter(None, map(self.get_reason, inputs)), None)

    def _classify_calls(self, statement: TopLevelStatement) -> str | None:
        """The reason to exclude `statement` that follows from its transitive calls, if any."""
        callees = self._find_callees(statement)
        def_use_sets = [
            statement.def_use.on_execution,
            *(callee.def_use.on_call for callee in callees),
        ]
        called_names = set().union(*(sets.called_names for sets in def_use_sets))
        # `train` or `load` may be the student's own, and then its body tells what it does.
        called_names -= {callee.defined_names[0] for callee in callees}
        if call_classification.has_input_call(called_names):
            return "it waits for typed input"
        if "get_ipython" in called_names and not statement.def_use.has_except_handler:
            return "it is a notebook command"
        graded = [self._graded[callee] for callee in callees if callee in self._graded]
        has_loop = any(sets.has_loop for sets in def_use_sets) or not all(
            part.loop_free for part in graded
        )
        if (
            call_classification.has_training_call(called_names)
            or any(sets.has_descent_loop for sets in def_use_sets)
            or (graded and has_loop)
        ):
            return "it comes from a training run"
        if call_classification.has_loading_call(called_names) and not (
            isinstance(statement.node, ast.Try) and statement.conditional_names
        ):
            context = [statement, *self._resolver.get_load_dependencies(statement)]
            if not self._data.find_named_files(context):
                file_names = find_file_names(context)
                return self._describe_missing_file(file_names[0] if file_names else "a file")
        return None

    def _describe_missing_file(self, name: str) -> str:
        base_name = filenames.get_base_name(name.replace("\\", "/"))
        for skipped, reason in self._project.upload.skipped:
            if filenames.get_base_name(skipped) == base_name:
                return f"it reads {name}, which was skipped: {reason}"
        return f"it reads {name}, which is not there when the work is graded"

    def _find_callees(self, statement: TopLevelStatement) -> list[TopLevelStatement]:
        """The student's functions that executing `statement` calls, transitively."""

        def get_callees(module: Module, def_use_sets: DefUseSets) -> list[TopLevelStatement]:
            before = statement if module is statement.module else None
            targets = (
                self._resolver.lookup(module, dotted_name, before)
                for dotted_name in def_use_sets.calls
            )
            return [callee for group in targets for callee in group if callee.kind == "def"]

        return find_reachable(
            get_callees(statement.module, statement.def_use.on_execution),
            lambda callee: get_callees(callee.module, callee.def_use.on_call),
        )
