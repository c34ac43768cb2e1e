// The plan as this tab has it: its history, and its saving. Scores and warnings come only from the server.

import { phrase } from "./phrases.js";

const MOST_UNDOS = 200;
const RETRY_MS = 3000;
const POLL_MS = 700;
const TIMEOUT_MS = 30000;
// A layout may have to wait behind others.
const LAYOUT_TIMEOUT_MS = 180000;

export class Store extends EventTarget {
  past = [];
  future = [];
  // saved, saving, failed, refused or conflict
  status = "saved";
  isBusy = false;
  #saving = null;
  #retry;
  #theirRevision;

  constructor(state, saveUrl, token) {
    super();
    Object.assign(this, { saveUrl, token });
    this.#adopt(state);
  }

  get size() { return this.plan.origin.size ?? this.reading.bed; }
  get placements() { return this.plan.placements; }
  get isSaved() { return this.plan === this.savedPlan; }

  change(changes) {
    if (this.isBusy) return;
    this.#remember();
    this.#show({ ...this.plan, ...changes });
  }

  undo() { return this.#step(this.past, this.future); }
  redo() { return this.#step(this.future, this.past); }

  // The other version goes unseen, but only because the gardener chose so.
  overwrite() {
    this.revision = this.#theirRevision;
    this.savedPlan = null;
    this.status = "saving";
    this.flush();
  }

  // Resolves to whether everything is saved.
  async flush() {
    this.#saving ??= this.#saveAll().finally(() => { this.#saving = null; });
    await this.#saving;
    return this.isSaved;
  }

  // Resolves to a message if the bed was left as it was.
  async layOut(url, fields) {
    this.isBusy = true;
    this.#tell();
    try {
      if (!(await this.flush())) return phrase("unsaved");
      fields.set("revision", this.revision);
      let { status, body } = await this.#post(url, fields, LAYOUT_TIMEOUT_MS);
      while (status === 202) {
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
        ({ status, body } = await this.#post(body.wait, new FormData(), LAYOUT_TIMEOUT_MS));
      }
      if (status === 409) this.#conflict(body);
      if (status !== 200) return body.error;
      this.#remember();
      this.#adopt(body);
      return null;
    } catch {
      return phrase("offline");
    } finally {
      this.isBusy = false;
      this.#tell();
    }
  }

  #remember() {
    this.past = [...this.past.slice(1 - MOST_UNDOS), this.plan];
    this.future = [];
  }

  #step(from, to) {
    if (this.isBusy || !from.length) return false;
    to.push(this.plan);
    // A copy, so that it counts as unsaved even if it is the one that was saved last.
    this.#show({ ...from.pop() });
    return true;
  }

  #show(plan) {
    this.plan = plan;
    if (this.status !== "conflict") this.status = "saving";
    this.#tell();
    this.flush();
  }

  #adopt(state) {
    this.plan = this.savedPlan = { placements: state.placements, origin: state.origin };
    this.revision = state.revision;
    this.reading = state;
    this.status = "saved";
    this.dispatchEvent(new CustomEvent("reading", { detail: state }));
  }

  #conflict(body) {
    this.status = "conflict";
    this.#theirRevision = body.revision;
  }

  // One save at a time. A failed one is sent again as it was, since the server may have taken it.
  async #saveAll() {
    clearTimeout(this.#retry);
    while (!this.isSaved && this.status !== "conflict") {
      const plan = (this.unanswered ??= this.plan);
      const fields = new FormData();
      fields.set("edit", JSON.stringify({ ...plan, revision: this.revision }));
      const { status, body } = await this.#post(this.saveUrl, fields).catch(() => ({}));
      if (!status) {
        this.status = "failed";
        this.#retry = setTimeout(() => this.flush(), RETRY_MS);
        break;
      }
      this.unanswered = null;
      if (status === 409) this.#conflict(body);
      else if (status !== 200) {
        Object.assign(this, { status: "refused", refusal: body.error });
        break;
      } else if (plan === this.plan) this.#adopt(body);
      else {
        this.revision = body.revision;
        if (body.parts.palette) this.dispatchEvent(new CustomEvent("reading", { detail: { parts: { palette: body.parts.palette } } }));
      }
    }
    this.#tell();
  }

  async #post(url, fields, timeoutMs = TIMEOUT_MS) {
    const response = await fetch(url, {
      method: "POST",
      body: fields,
      headers: { Accept: "application/json", "X-CSRFToken": this.token() },
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (response.redirected || response.status === 403) {
      return { status: 403, body: { error: phrase("signedOut") } };
    }
    if (response.status === 404) return { status: 404, body: { error: phrase("gone") } };
    return { status: response.status, body: await response.json() };
  }

  #tell() { this.dispatchEvent(new Event("change")); }
}
