"""The similar pairs, and two sources side by side."""

from concurrent.futures import Future, wait
from threading import Lock, Thread

from flask import Blueprint, current_app, request
from flask.blueprints import BlueprintSetupState

from grader.classroom.review.errors import NotFoundError
from grader.classroom.review.workspace import Workspace
from grader.classroom.similarity import ClassComparison, compare_class
from grader.web.context import get_service
from grader.web.forms import read_page
from grader.web.templating import render_page

blueprint = Blueprint("similarity", __name__, url_prefix="/similarity")

COMPARISON_TIMEOUT_SECONDS = 0.15  # after this, the page says so and reloads itself


class _ComparisonRunner:
    """Compares the class in a thread, so that no request waits for a large one."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._lock = workspace, Lock()
        self._future: Future[ClassComparison] | None = None

    def get_comparison(self) -> ClassComparison | None:
        """Return None while the comparison runs. The service caches it until the work changes."""
        with self._lock:
            if not self._future:
                self._future = Future()
                Thread(target=self._compare, args=(self._future,), daemon=True).start()
            future = self._future
        if not wait([future], COMPARISON_TIMEOUT_SECONDS).done:
            return None
        self._future = None
        return future.result()

    def _compare(self, future: Future[ClassComparison]) -> None:
        try:
            with self._workspace.open_service() as service:
                future.set_result(service.get_similarity(compare_class))
        except Exception as error:  # raised again in the request
            future.set_exception(error)


@blueprint.record_once
def _create_runner(state: BlueprintSetupState) -> None:
    state.app.extensions[__name__] = _ComparisonRunner(state.app.config["WORKSPACE"])


@blueprint.get("")
def list_pairs() -> str:
    comparison = current_app.extensions[__name__].get_comparison()
    if not comparison:
        return render_page("comparing.html")
    return render_page("pairs.html", comparison=comparison, page=read_page())


@blueprint.get("/pair")
def show_pair() -> str:
    comparison = current_app.extensions[__name__].get_comparison()
    if not comparison:
        return render_page("comparing.html")
    ids = request.args["first"], request.args["second"]
    pair = next((pair for pair in comparison.pairs if pair.ids == ids), None)
    if not pair:
        raise NotFoundError(f"{ids[0]} and {ids[1]} are not a flagged pair.")
    views = [get_service().get_student(student_id) for student_id in ids]
    matching_lines = comparison.similarity_index.find_matching_lines(
        views[0].result, views[1].result
    )
    return render_page("pair.html", pair=pair, sides=list(zip(views, matching_lines, strict=True)))
