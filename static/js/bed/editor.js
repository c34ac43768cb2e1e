// What a gardener can do to the bed, whichever way they do it: by mouse, finger or keyboard.

import { phrase } from "./phrases.js";

const where = ({ x, y }) => phrase("where", { column: x + 1, row: y + 1 });
const overlap = (a, b) => a.x < b.x + b.side && b.x < a.x + a.side && a.y < b.y + b.side && b.y < a.y + a.side;

export class Editor extends EventTarget {
  // The palette's plant that a tap would place, or else the top left cell of the placed one that it would move.
  chosen = null;
  #selectedAt = null;

  constructor(store, say) {
    super();
    Object.assign(this, { store, say });
  }

  get selected() { return this.#selectedAt && this.at(this.#selectedAt); }

  at(cell) { return this.store.placements.find((each) => overlap(each, { ...cell, side: 1 })) ?? null; }

  describe(cell) {
    const placed = this.at(cell);
    if (!placed) return phrase("empty", { where: where(cell) });
    const { badges, findings } = this.store.reading;
    const own = this.store.isSaved ? badges[`${placed.x},${placed.y}`] ?? [] : [];
    const warnings = own.filter(({ kind }) => kind !== "companion").map(({ finding }) => findings[finding]);
    const company = own.some(({ kind }) => kind === "companion") ? [phrase("hasCompanion")] : [];
    return [phrase(placed.locked ? "holdsLocked" : "holds", { ...placed, where: where(placed) }), ...warnings, ...company].join(" ");
  }

  // The free footprint that covers this cell, as near to the given grip as there is one.
  spot(cell, side, moving = null, grip = { x: 0, y: 0 }, others = this.store.placements) {
    const [width, length] = this.store.size;
    const grips = Array.from({ length: side * side }, (_, n) => ({ x: n % side, y: Math.floor(n / side) }));
    const distance = (each) => Math.abs(each.x - grip.x) + Math.abs(each.y - grip.y);
    return grips
      .sort((a, b) => distance(a) - distance(b))
      .map((each) => ({ x: cell.x - each.x, y: cell.y - each.y, side }))
      .find((spot) => spot.x >= 0 && spot.y >= 0 && spot.x + side <= width && spot.y + side <= length
        && !others.some((each) => each !== moving && overlap(each, spot)));
  }

  choose(plant) {
    this.chosen = plant;
    this.select(null);
    if (plant) this.say(phrase("chosen", plant));
  }

  select(placed) {
    this.#selectedAt = placed && { x: placed.x, y: placed.y };
    if (placed) this.say(`${this.describe(placed)} ${phrase("tapToMove")}`);
    this.dispatchEvent(new Event("change"));
  }

  activate(cell) {
    const [placed, selected] = [this.at(cell), this.selected];
    const isCorner = placed && placed.x === cell.x && placed.y === cell.y;
    if (placed && placed === selected && isCorner) this.letGo();
    else if (selected && (!placed || placed === selected)) this.move(selected, cell);
    else if (placed) this.select(placed);
    else if (this.chosen) this.place([cell]);
    else this.say(phrase("chooseFirst"));
  }

  letGo() {
    this.select(null);
    this.say(this.chosen ? phrase("tapToPlace", this.chosen) : phrase("emptyHanded"));
  }

  // One step of undo, however many cells.
  place(cells) {
    const { slug, name, side, count } = this.chosen;
    const placements = [...this.store.placements];
    for (const cell of cells) {
      const spot = this.spot(cell, side, null, undefined, placements);
      if (spot) placements.push({ ...spot, plant: slug, name, count, locked: false });
    }
    if (placements.length === this.store.placements.length) return this.#noRoom(this.chosen);
    this.store.change({ placements });
    return this.say(phrase("placed", { name, where: where(placements.at(-1)) }));
  }

  move(placed, cell, grip) {
    const spot = this.spot(cell, placed.side, placed, grip);
    if (!spot) return this.#noRoom(placed);
    if (spot.x === placed.x && spot.y === placed.y) return this.letGo();
    this.select(null);
    this.store.change({ placements: this.store.placements.map((each) => (each === placed ? { ...each, ...spot } : each)) });
    return this.say(phrase("moved", { name: placed.name, where: where(spot) }));
  }

  remove(placed, allAlike = false) {
    if (!placed) return;
    this.select(null);
    this.store.change({ placements: this.store.placements.filter((each) => !isMeant(each, placed, allAlike)) });
    this.say(phrase(allAlike ? "removedAll" : "removed", placed));
  }

  toggleLock(placed, allAlike = false) {
    if (!placed) return;
    const locked = !placed.locked;
    const placements = this.store.placements.map((each) => (isMeant(each, placed, allAlike) ? { ...each, locked } : each));
    this.store.change({ placements });
    this.say(phrase(`${locked ? "locked" : "unlocked"}${allAlike ? "All" : ""}`, placed));
  }

  clear() {
    const placements = this.store.placements.filter((each) => each.locked);
    if (placements.length === this.store.placements.length) return this.say(phrase("nothingToClear"));
    this.select(null);
    this.store.change({ placements, origin: { ...this.store.plan.origin, notes: [], left_out: [] } });
    return this.say(phrase("cleared"));
  }

  // Drops the size and zone that a goal gave.
  useOwnGround() {
    const [width, length] = this.store.reading.bed;
    const placements = this.store.placements.filter(({ x, y, side }) => x + side <= width && y + side <= length);
    const lost = new Set(this.store.placements.filter((each) => !placements.includes(each)).map((each) => each.name));
    if (lost.size && !confirm(phrase("wouldDrop", { width, length, names: [...lost].join(", ") }))) return;
    this.store.change({ placements, origin: { ...this.store.plan.origin, size: null, zone: null, notes: [] } });
    this.say(phrase("ownGround"));
  }

  undo() { this.#step(this.store.undo(), "undone", "nothingToUndo"); }
  redo() { this.#step(this.store.redo(), "redone", "nothingToRedo"); }

  #step(isDone, done, nothing) {
    this.select(null);
    this.say(phrase(isDone ? done : nothing));
  }

  #noRoom(plant) { this.say(phrase("noRoom", plant)); }
}

function isMeant(each, placed, allAlike) {
  return allAlike ? each.plant === placed.plant : each === placed;
}
