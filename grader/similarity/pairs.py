"""Scores pairs of submissions by what they share, weighed by how rare that is in the class."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from msgspec import Struct
from scipy import sparse

from grader.results import Result, Source
from grader.similarity.dataflow import Line
from grader.similarity.features import extract_features, locate_features

MIN_SCORE = 0.66
# In units of a feature that only one pair has:
_MIN_RARE_WEIGHT = 8  # short solutions converge, so a pair must share this much that is rare
_PRIOR_WEIGHT = 15  # added to a submission's size, so that a tiny one cannot score highly
_WRONG_OUTPUT_WEIGHT = 8
_MIN_RARE_COUNT, _MAX_RARE_COUNT, _RARE_FRACTION = 5, 25, 0.1
_BLOCK_SIZE = 20_000  # pairs


class SimilarPair(Struct, frozen=True):
    ids: tuple[str, str]
    score: float  # from 0 to 1
    same_wrong_outputs: tuple[str, ...]  # parts that both fail in the same, rare way


class SimilarityIndex:
    """Indexes `results`, one for each student. What the `stub` contains is ignored."""

    def __init__(self, results: Iterable[Result], stub: str = "") -> None:
        self._stub_features = extract_features([Source("", stub)], None)
        self._ids: list[str] = []
        self._wrong_outputs: list[set[tuple[str, str]]] = []
        rows = []
        for result in results:
            self._ids.append(result.id)
            parts = result.parts
            self._wrong_outputs.append({(p.name, p.fingerprint) for p in parts if p.fingerprint})
            rows.append(np.fromiter(self._extract_features(result), np.int64))
        hashes, columns, counts = np.unique(
            np.concatenate([np.empty(0, np.int64), *rows]), return_inverse=True, return_counts=True
        )
        row_starts = np.cumsum([0, *map(len, rows)])
        self._matrix = sparse.csr_array(
            (np.ones(len(columns), np.float32), columns, row_starts), (len(rows), len(hashes))
        )
        self._hashes, self._counts = hashes, counts
        self._max_rare_count = min(
            max(len(rows) * _RARE_FRACTION, _MIN_RARE_COUNT), _MAX_RARE_COUNT
        )
        # The inverse document frequency, scaled so that a feature of one pair weighs 1.
        scale = math.log(max(len(rows) + 1, 3) / 2)
        self._weights = np.log((len(rows) + 1) / np.maximum(counts, 2)) / scale

    def _extract_features(self, result: Result) -> set[int]:
        part_names = [part.name for part in result.parts]
        return extract_features(result.sources, part_names) - self._stub_features

    def find_pairs(self) -> list[SimilarPair]:
        """The flagged pairs, the most similar first."""
        wrong_output_counts = Counter(o for outputs in self._wrong_outputs for o in outputs)
        sizes = self._matrix @ self._weights
        pairs = []
        for first, second, shared_weight in self._find_candidates():
            shared_outputs = self._wrong_outputs[first] & self._wrong_outputs[second]
            rare_outputs = [o for o in shared_outputs if wrong_output_counts[o] <= _MIN_RARE_COUNT]
            bonus = _WRONG_OUTPUT_WEIGHT * len(rare_outputs)
            # Against the smaller submission mostly, so that padding a copy hides little.
            smaller, larger = sorted((sizes[first], sizes[second]))
            size = 0.75 * smaller + 0.25 * larger
            score = float((shared_weight + bonus) / (size + bonus + _PRIOR_WEIGHT))
            if score >= MIN_SCORE:
                ids = self._ids[first], self._ids[second]
                parts = tuple(sorted(part_name for part_name, _ in rare_outputs))
                pairs.append(SimilarPair(ids, round(score, 3), parts))
        return sorted(pairs, key=lambda pair: (-pair.score, pair.ids))

    def _find_candidates(self) -> Iterator[tuple[int, int, float]]:
        """Each pair of rows with enough rare features in common, and the weight that it shares."""
        is_rare = (self._counts > 1) & (self._counts <= self._max_rare_count)
        rare: Any = self._matrix[:, is_rare]
        products = sparse.triu(rare.multiply(self._weights[is_rare]) @ rare.T, k=1).tocoo()
        is_candidate = products.data >= _MIN_RARE_WEIGHT
        rows, columns = products.row[is_candidate], products.col[is_candidate]
        for start in range(0, len(rows), _BLOCK_SIZE):
            firsts, seconds = rows[start:][:_BLOCK_SIZE], columns[start:][:_BLOCK_SIZE]
            weights = self._matrix[firsts].multiply(self._matrix[seconds]) @ self._weights
            yield from zip(firsts.tolist(), seconds.tolist(), weights.tolist(), strict=True)

    def find_matching_lines(self, first: Result, second: Result) -> tuple[set[Line], set[Line]]:
        """For each of two results, the lines of its `sources` that hold rare code of the other."""
        rare_features = set(self._hashes[self._counts <= self._max_rare_count].tolist())
        shared = self._extract_features(first) & self._extract_features(second) & rare_features
        part_names = [part.name for part in first.parts]
        return (
            locate_features(first.sources, part_names, shared),
            locate_features(second.sources, part_names, shared),
        )
