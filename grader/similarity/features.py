"""The features of a submission: hashes of the small subgraphs that its parts depend on."""

from collections.abc import Collection, Sequence

from grader.results import Source
from grader.similarity.dataflow import GraphBuilder, Line, Node
from grader.submission.graph import find_reachable
from grader.submission.records import normalise_identifier


def _find_live_nodes(sources: Sequence[Source], part_names: Collection[str] | None) -> list[Node]:
    names = set(map(normalise_identifier, part_names or ()))
    try:
        definitions = GraphBuilder(sources).globals
        roots = [
            node
            for name, node in definitions.items()
            if part_names is None or normalise_identifier(name) in names
        ]
        nodes = find_reachable(roots, lambda node: node.body() if node.body else node.children)
    except RecursionError:
        return []
    return [node for node in nodes if node.children]


def extract_features(sources: Sequence[Source], part_names: Collection[str] | None) -> set[int]:
    """Of `part_names`, or of every definition. The hashes are valid in this process only."""
    return {value for node in _find_live_nodes(sources, part_names) for value in node.hashes[1:]}


def locate_features(
    sources: Sequence[Source], part_names: Collection[str], features: Collection[int]
) -> set[Line]:
    """The lines of `sources` on which any of `features` occurs."""
    return {
        node.line
        for node in _find_live_nodes(sources, part_names)
        if node.line and any(value in features for value in node.hashes[1:])
    }
