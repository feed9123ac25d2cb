"""Compares values after they have travelled as a worker's results do."""

import os

import pytest

from grader.sandbox.protocol import CallResult
from grader.values.codec import Decoder, encode
from grader.values.comparison import compare_outputs
from grader.values.sanitising import sanitise_value


def send_result(value):
    return Decoder(CallResult)(encode(CallResult(value=sanitise_value(value, 2**26)))).value


def compare_results(actual, expected, **options):
    return compare_outputs(send_result(actual), send_result(expected), **options)


def get_mismatch_kinds(actual, expected, **options):
    return [output.mismatch_kind for output in compare_results(actual, expected, **options)]


def import_torch():
    """Skips the calling test if PyTorch is not installed, except in CI."""
    return __import__("torch") if os.environ.get("CI") else pytest.importorskip("torch")
