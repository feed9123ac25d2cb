// Typed text stays in sessionStorage until the server has saved it, so no reload or error loses it.
const editForms = [...document.querySelectorAll("form[data-notice]")];
const listFields = (form) => [...form.elements].filter((field) => field.name && field.type !== "hidden");
const getFieldKey = (field) => (field.type === "checkbox" ? `${field.name}:${field.value}` : field.name);
const getValueProperty = (field) => (field.type === "checkbox" ? "checked" : "value");

function getDraftKey(form) {
  const url = new URL(form.action);
  url.searchParams.delete("names");
  return `draft:${url}`;
}

function takeItem(key) {
  const value = sessionStorage.getItem(key);
  sessionStorage.removeItem(key);
  return value;
}

function showMessage(form, text, severity) {
  form.querySelector(".banner")?.remove();
  const message = Object.assign(document.createElement("p"), { className: `banner ${severity}`, textContent: text });
  form.prepend(message);
  form.closest("details")?.setAttribute("open", "");
  return message;
}

// The error takes the focus, so that a second Enter does not save over what it reports.
function showError(form, text) {
  Object.assign(showMessage(form, text, "bad"), { role: "alert", tabIndex: -1 }).focus();
}

function saveDraft(form) {
  const entries = listFields(form).map((field) => [getFieldKey(field), field[getValueProperty(field)]]);
  sessionStorage.setItem(getDraftKey(form), JSON.stringify(Object.fromEntries(entries)));
}

function restoreDraft(form) {
  const draft = JSON.parse(sessionStorage.getItem(getDraftKey(form))) ?? {};
  const fields = listFields(form).filter((field) => (draft[getFieldKey(field)] ?? field[getValueProperty(field)]) !== field[getValueProperty(field)]);
  for (const field of fields) field[getValueProperty(field)] = draft[getFieldKey(field)];
  if (fields.length) showMessage(form, "This form has your unsaved changes.", "warn");
}

async function submitForm(form) {
  saveDraft(form);
  const options = { method: "POST", body: new URLSearchParams(new FormData(form)), headers: { "X-Requested-With": "fetch" } };
  const response = await fetch(form.action, options);
  if (response.status === 204) {
    sessionStorage.removeItem(getDraftKey(form));
    sessionStorage.setItem("notice", form.dataset.notice);
    const target = new URL(response.headers.get("Location"), location);
    if (target.pathname + target.search === location.pathname + location.search) location.reload();
    else location.assign(target);
    return true;
  }
  const isOwnError = response.headers.get("Content-Type")?.startsWith("text/plain");
  const text = isOwnError ? await response.text() : `The server answered with status ${response.status}.`;
  if (response.status !== 409) {
    showError(form, `Not saved. ${text}`);
    return false;
  }
  // A conflict: the reloaded page shows the other edit, beside the draft.
  sessionStorage.setItem("conflict", JSON.stringify({ key: getDraftKey(form), text }));
  location.reload();
  return true;
}

function showConflict({ key, text }) {
  const form = editForms.find((candidate) => getDraftKey(candidate) === key);
  if (form) return showError(form, `${text} The form has what you typed.`);
  const { reason = "", comment = "", description = "" } = JSON.parse(takeItem(key));
  const typedText = `${description} ${reason} ${comment}`.trim();
  showError(document.querySelector("main"), `${text}${typedText && ` You had typed: ${typedText}`}`);
}

for (const form of editForms) {
  restoreDraft(form);
  form.addEventListener("input", () => saveDraft(form));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    const isLeaving = await submitForm(form).catch(() => showError(form, "The server did not answer. What you typed is kept: save again when it is back."));
    if (!isLeaving) form.ariaBusy = null;
  });
}
const conflict = takeItem("conflict");
if (conflict) showConflict(JSON.parse(conflict));
const notice = document.getElementById("notice");
notice.textContent = takeItem("notice");
setTimeout(() => notice.replaceChildren(), 3000);
addEventListener("pageshow", (event) => event.persisted && location.reload());

// An element's `data-key` is its keyboard shortcut.
addEventListener("keydown", (event) => {
  const { key, target } = event;
  const hasModifier = event.ctrlKey || event.metaKey;
  if (key === "Enter" && event.repeat && !target.matches("textarea")) return event.preventDefault();
  if (key === "Escape") return target.blur();
  if (key === "Enter" && hasModifier) return target.closest("form")?.requestSubmit();
  if (hasModifier || event.altKey || event.repeat || target.matches("textarea, select, input:not([type=checkbox])")) return;
  if (key === "Enter" && target !== document.body) return;
  const control = [...document.querySelectorAll("[data-key]")].find((element) => element.dataset.key === key);
  if (!control) return;
  event.preventDefault();
  if (control.matches("textarea, input:not([type=checkbox])")) control.focus();
  else control.click();
});

const scoring = document.getElementById("scoring");
function showScore() {
  const output = document.getElementById("score");
  const itemPoints = [...scoring.querySelectorAll(":checked")].map((item) => Number(item.dataset.points));
  const sum = itemPoints.reduce((a, b) => a + b, Number(scoring.elements.points.value.replace(",", ".")) || 0);
  output.value = Math.round(100 * Math.min(Math.max(sum, 0), output.dataset.maximum)) / 100;
}
if (scoring) showScore();
scoring?.addEventListener("input", showScore);

// The URL follows the search, so that Back restores it.
const search = document.getElementById("search");
let searchController;
async function updateTable(event) {
  event.preventDefault();
  const url = new URL(location);
  for (const [name, value] of new FormData(search)) url.searchParams.set(name, value);
  url.searchParams.delete("page");
  history.replaceState(null, "", url);
  searchController?.abort();
  const { signal } = (searchController = new AbortController());
  try {
    const response = await fetch(url, { signal, headers: { "X-Requested-With": "fetch" } });
    if (!response.ok) throw new Error(`status ${response.status}`);
    document.getElementById("search-results").innerHTML = await response.text();
  } catch {
    if (!signal.aborted) location.reload();
  }
}
search?.addEventListener("input", updateTable);
search?.addEventListener("submit", updateTable);

// A wide table or formula must be scrollable by keyboard.
for (const box of document.querySelectorAll(".submitted > div, .scroll")) {
  if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
}
document.getElementById("link")?.select();
if (document.getElementById("reload")) setTimeout(() => location.reload(), 1000);
