// Only a page of rows is in the document at once, so that a large class stays quick.
const PAGE_SIZE = 200;
// Letters that Unicode does not decompose into a plain letter and an accent.
const PLAIN_LETTERS = { "\u0142": "l", "\u00f8": "o", "\u0111": "d", "\u0131": "i", "\u00df": "ss", "\u00e6": "ae", "\u0153": "oe" };
const SUBSET_TITLES = { late: "Late", review: "Needs review", pending: "Pending" };
const section = document.getElementById("students");
const body = section.querySelector("tbody");
const search = section.querySelector("input");
const clearButton = document.getElementById("clear");
const moreButton = document.getElementById("more");
const headers = [...section.querySelectorAll("th:has(button)")];
const deferredRows = document.getElementById("deferred-rows")?.content.querySelectorAll("tr") ?? [];
const rows = [...body.rows, ...deferredRows].map((element) => ({ element }));
const getCells = (row) => (row.cells ??= [...row.element.cells].map((td) => td.textContent.trim()));
// It is kept in the history entry, so that Back restores it.
const state = { query: "", group: "", groupTitle: "", column: null, sign: 1, visibleCount: PAGE_SIZE, ...history.state };

function normaliseText(text) {
  const unaccented = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return unaccented.replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

function getSearchText(row) {
  const [id, name, ...others] = getCells(row);
  return (row.text ??= normaliseText(`${id} ${name} ${others.at(-2)}`));
}

function parseScore(text) {
  const score = parseFloat(text);
  return Number.isNaN(score) ? -1 : score;
}

function sortRows() {
  for (const header of headers) header.removeAttribute("aria-sort");
  const header = headers[state.column];
  if (!header) return;
  header.setAttribute("aria-sort", state.sign > 0 ? "ascending" : "descending");
  const compare = header.matches(".numeric")
    ? (a, b) => parseScore(a) - parseScore(b)
    : new Intl.Collator(undefined, { numeric: true }).compare;
  rows.sort((a, b) => state.sign * compare(getCells(a)[state.column], getCells(b)[state.column]));
}

function renderRows() {
  const words = normaliseText(state.query).split(/[\s,;]+/).filter(Boolean);
  const matching = rows.filter(
    (row) =>
      (!state.group || row.element.dataset.groups.split(" ").includes(state.group)) &&
      words.every((word) => getSearchText(row).includes(word)),
  );
  const visible = matching.slice(0, state.visibleCount);
  body.replaceChildren(...visible.map((row) => row.element));
  section.querySelector("output").textContent = `${visible.length} of ${rows.length} shown`;
  moreButton.hidden = visible.length === matching.length;
  clearButton.hidden = !state.group;
  clearButton.textContent = `${state.groupTitle} \u2715`;
}

function updateState(changes) {
  Object.assign(state, { visibleCount: PAGE_SIZE }, changes);
  history.replaceState(state, "");
  if ("column" in changes) sortRows();
  renderRows();
}

headers.forEach((header, column) => {
  header.onclick = () => updateState({ column, sign: state.column === column ? -state.sign : 1 });
});

for (const button of document.querySelectorAll("[data-filter]")) {
  button.hidden = false;
  button.onclick = () => {
    const group = button.dataset.filter;
    const title = button.closest("li")?.querySelector("h3").textContent;
    search.value = "";
    updateState({ group, groupTitle: title ?? SUBSET_TITLES[group], query: "" });
    clearButton.focus({ preventScroll: true });
    section.scrollIntoView();
  };
}

clearButton.onclick = () => {
  updateState({ group: "" });
  search.focus();
};
moreButton.onclick = () => updateState({ visibleCount: state.visibleCount + 5 * PAGE_SIZE });
search.oninput = () => updateState({ query: search.value });
search.value = state.query;
document.getElementById("controls").hidden = false;
sortRows();
renderRows();
