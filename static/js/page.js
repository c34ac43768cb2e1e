// After htmx swaps a form and its answer, move focus to what needs reading: the field at fault, or else the results.
// Not on settling, which comes a moment later and would take the focus from a field already being typed in.
document.addEventListener("htmx:afterSwap", (event) => {
  if (event.target.id !== "workspace") return;
  const next = event.target.querySelector("[aria-invalid=true], [data-fault]") ?? event.target.querySelector("[data-focus]");
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: next.matches("h2") ? "start" : "center" });
});

// A whole page where a fragment was expected is the sign-in page or an error page. Neither may replace the form.
// A bare refusal goes to the toast too, where it is in sight and a second one takes its place.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const isRefusal = detail.xhr.status === 429 && detail.xhr.getResponseHeader("HX-Reswap");
  if (!detail.shouldSwap || !(isRefusal || /^\s*<!doctype/i.test(detail.serverResponse))) return;
  detail.shouldSwap = false;
  if (detail.xhr.status === 200) location.reload();
  else detail.isError = true;
});

// Our refusals and error pages give their cause. A proxy's page or a lost connection gives none that we can use.
function causeOf({ status, responseText }) {
  const answer = new DOMParser().parseFromString(responseText, "text/html");
  const cause = answer.querySelector("body > p[role=alert], #main > h1 + p")?.textContent.trim();
  if (cause) return cause;
  if (status === 413) return toast.dataset.tooLarge;
  return status > 500 ? toast.dataset.unavailable : toast.dataset.failed;
}

const toast = document.getElementById("request-failed");
toast.querySelector("button").addEventListener("click", () => (toast.hidden = true));

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  // A failed or superseded suggestion, or weather that did not come, is not worth an alarm.
  if (detail.elt.matches(".place, .today")) return;
  toast.hidden = Boolean(detail.successful) || Boolean(detail.xhr.getResponseHeader("HX-Redirect"));
  if (!toast.hidden) toast.querySelector("p").textContent = causeOf(detail.xhr);
});

const printButton = document.getElementById("print");
if (printButton) {
  printButton.hidden = false;
  printButton.addEventListener("click", () => print());
}
