// Sends the docs' requests. The token stays in its field: it is never stored, and never put in the curl line.
"use strict";

function requestFrom(form) {
  const url = new URL(location.origin);
  let path = form.dataset.path;
  for (const input of form.querySelectorAll("input")) {
    const { name, in: place } = input.dataset, value = input.value.trim();
    if (place === "path") path = path.replace(`{${name}}`, encodeURIComponent(value));
    else if (value) url.searchParams.set(name, value);
  }
  url.pathname = path;
  return { url, method: form.dataset.verb, body: form.querySelector("textarea")?.value };
}

function asCurl({ url, method, body }, hasToken) {
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  return [
    `curl -X ${method} ${quoted(url.href)}`,
    hasToken && '-H "Authorization: Bearer $TOKEN"',
    body && `-d ${quoted(body.replace(/\s*\n\s*/g, " "))}`,
  ].filter(Boolean).join(" \\\n  ");
}

function indented(text) {
  try {
    return JSON.stringify(JSON.parse(text), null, 2);
  } catch {
    return text;
  }
}

async function send(form) {
  const request = requestFrom(form), token = document.getElementById("token").value.trim();
  const status = form.querySelector("output"), result = form.querySelector(".api-result");
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  status.value = "Sending…";
  result.hidden = true;
  try {
    const response = await fetch(request.url, { method: request.method, body: request.body, headers });
    result.querySelector(".api-reply").textContent = indented(await response.text()) || "No body";
    result.querySelector(".api-curl").textContent = asCurl(request, token);
    result.hidden = false;
    status.value = `Status ${response.status}`;
  } catch {
    status.value = "That did not go through. Check your connection and the token.";
  }
}

for (const form of document.querySelectorAll(".api-try")) {
  form.querySelector("button").disabled = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    // A double tap must not make two gardens.
    if (form.dataset.isSending) return;
    form.dataset.isSending = "yes";
    await send(form);
    delete form.dataset.isSending;
  });
}

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#"]');
  if (link) reveal(link.hash);
});
if (location.hash) reveal(location.hash);
