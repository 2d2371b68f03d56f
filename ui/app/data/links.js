// Streamlit reruns the script when the history moves, so a link within the app only has to move it.
if (!window.newslineLinks) {
  window.newslineLinks = true;

  document.addEventListener("click", (click) => {
    const link = click.composedPath().find((node) => node.localName === "a");
    const href = link?.getAttribute("href") ?? link?.getAttribute("xlink:href");
    if (!href?.startsWith("?") || click.button || click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    if (href !== location.search) history.pushState({}, "", href);
    dispatchEvent(new PopStateEvent("popstate"));
    if (!link.classList.contains("stay")) document.querySelector(".stMain")?.scrollTo(0, 0);
  });

  // Dialogs and popovers lie outside the element on which Streamlit sets light or dark.
  new MutationObserver(() => {
    const app = document.querySelector(".stApp");
    if (app) document.body.style.colorScheme = getComputedStyle(app).colorScheme;
  }).observe(document.body, { childList: true, subtree: true });

  // The words that a citation leads to are brought into view, once.
  let shown = null;
  new MutationObserver(() => {
    const here = document.querySelector(".nl .here");
    if (here && shown !== location.search) here.scrollIntoView({ block: "center" });
    shown = here && location.search;
  }).observe(document.body, { childList: true, subtree: true });
}
