// The replay's data, and the page's own words in the user's language.

export const show = JSON.parse(document.getElementById("replay").textContent);
/** @type {Record<string, string>} */
export const words = show.words;

/** Fills in what the markup names by `data-text` and `data-label`. A `data-key` is the shortcut. */
export function fillInWords() {
  document.documentElement.lang = words.language;
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-text], [data-label]"))) {
    const { text, label, key } = element.dataset;
    if (text) element.textContent = words[text];
    if (!label) continue;
    element.title = key ? `${words[label]} (${key})` : words[label];
    if (!("hasText" in element.dataset)) element.ariaLabel = words[label];
  }
}
