"use strict";
const form = document.getElementById("filters");
const fields = form.elements;
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const events = Array.from(document.querySelectorAll(".event"), (row) => ({
  row,
  ...row.dataset,
  story: row.closest("section").id,
  text: fold(row.textContent),
  sources: Array.from(row.querySelectorAll("blockquote"), (quote) => quote.dataset.source),
}));

// As on the command line, a window of dates keeps whatever may have started in it.
function filter() {
  const words = fold(fields.words.value).split(/\s+/);
  const [story, status, source, from, to] = ["story", "status", "source", "from", "to"].map((name) => fields[name].value);
  const stories = new Set();
  let shown = 0;
  for (const event of events) {
    const fits =
      (!story || event.story === story) &&
      (!status || event.status === status) &&
      (!source || event.sources.includes(source)) &&
      (!from || !event.latest || event.latest >= from) &&
      (!to || !event.earliest || event.earliest <= to) &&
      (!fields.disputed.checked || "disputed" in event) &&
      words.every((word) => event.text.includes(word));
    event.row.hidden = !fits;
    if (fits) {
      shown += 1;
      stories.add(event.story);
    }
  }
  for (const section of document.querySelectorAll("section")) section.hidden = !stories.has(section.id);
  fields.count.value = `Showing ${shown} of ${events.length}`;
}

function unfold() {
  for (const details of document.querySelectorAll("details")) details.open = fields.unfolded.checked;
}

form.addEventListener("input", (change) => (change.target === fields.unfolded ? unfold() : filter()));
form.addEventListener("submit", (submission) => submission.preventDefault());
// The fields are cleared only after this event.
form.addEventListener("reset", () => setTimeout(() => { filter(); unfold(); }));
document.addEventListener("click", (click) => {
  if (click.target.matches(".name")) {
    fields.words.value = click.target.textContent;
    filter();
  }
});
form.hidden = false;
filter();
