import json

from msgspec.structs import replace

from grader.report.json import build_submission_entry, encode_results, encode_results_chunks
from tests.report.samples import ALL_SECTIONS, NOT_STARTED, PASSED


def encode_and_parse(*results):
    entries = (build_submission_entry(result, f"reports/{result.id}.html") for result in results)
    return json.loads(encode_results("ridge", "3fa9c1d2", entries).decode("ascii"))


def test_an_empty_class():
    assert encode_and_parse() == {
        "format": 1,
        "assignment": "ridge",
        "build": "3fa9c1d2",
        "submissions": [],
    }


def test_an_entry_holds_scores_findings_and_adjustments():
    passed, ada = encode_and_parse(PASSED, ALL_SECTIONS)["submissions"]
    assert [part["verdict"] for part in passed["parts"]] == ["passed"] * 4
    assert (ada["id"], ada["name"], ada["report"]) == ("ada", "Ada Lovelace", "reports/ada.html")
    assert (ada["score"], ada["raw_score"], ada["max_score"]) == (30, 37.5, 100)
    assert ada["adjustments"][0] == {
        "what": "2 days late",
        "change": -7.5,
        "reason": "10% for each day.",
    }
    assert [ada[key][0]["kind"] for key in ("notes", "advice")] == ["cell_skipped", "overflow"]
    ridge = ada["parts"][1]
    assert (ridge["name"], ridge["score"], ridge["max_score"]) == ("ridge", 12.5, 50)
    assert ridge["findings"][0] == {
        "kind": "known_mistake",
        "message": ALL_SECTIONS.parts[1].findings[0].message,
        "file": "ada.py",
        "line": 16,
        "cell": None,
        "next_step": "check which entries of w your penalty term uses.",
        "cause": "penalises the bias",
    }
    assert ridge["checks"][2] == {
        "title": "Many features",
        "group": "values",
        "status": "failed_hidden",
    }


def test_a_self_check_is_flagged():
    (entry,) = encode_and_parse(NOT_STARTED)["submissions"]
    assert (entry["public_only"], entry["at_least"]) == (True, True)


def test_code_and_tables_are_omitted():
    text = json.dumps(encode_and_parse(ALL_SECTIONS))
    assert not any(fragment in text for fragment in ("import numpy", "m is 3", "shape (3, 2)"))


def test_any_id_round_trips():
    unusual_id = '007 Zoë "李"\udc80'
    assert encode_and_parse(replace(PASSED, id=unusual_id))["submissions"][0]["id"] == unusual_id


def test_entries_are_consumed_lazily():
    entries = iter([{"id": "a"}, {"id": "b"}])
    next(chunk for chunk in encode_results_chunks("ridge", "1", entries) if b'"a"' in chunk)
    assert list(entries) == [{"id": "b"}]
