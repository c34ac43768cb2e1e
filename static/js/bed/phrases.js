// What the scripts say, in the page's language. The sentences are in templates/planner/_phrases.html.

const phrases = document.getElementById("bed-phrases").content;

export function phrase(name, values) {
  return phrases.querySelector(`[data-name="${name}"]`).textContent.replace(/\{(\w+)\}/g, (_, key) => values[key]);
}
