"use strict";
const main = document.querySelector("main");
const { rules, words } = JSON.parse(document.getElementById("settings").textContent);
// side      the length of a cell in the picture
// board     a sign for each cell, row by row: # is to be covered, * is taken, and . is none
// names     what the author calls each cell
// forms     each way in which a piece may lie, with the forms that turning and flipping lead to
// pieces    each kind of piece, with the exact number to lay, or null for any number
// solution  the tiles of one tiling, each with the square of the call that lays it, if any; null
//           if there is no tiling
const { side, rows, cols, board, names, forms, pieces, solution } = rules;
const [figure, argument, tray, note, spoken, turn, flip, undo, restart, hint, why] = [
  "figure", "argument", "tray", "note", "spoken", "turn", "flip", "undo", "restart", "hint", "why",
].map((id) => document.getElementById(id));

const say = (name, ...values) => words[name].replace(/\{(\d)\}/g, (_, index) => values[index]);

// The rules. A tile is a form with the row and column of its box, and a cell is its place in `board`.

/** The tiles that the player has laid. The list is replaced, never changed, so `past` can keep it. */
let tiles = [];
const past = [];
let owners = new Map();

const cellAt = (row, col) => (row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : -1);
const placeOf = (cell) => [Math.floor(cell / cols), cell % cols];
const cellsOf = ({ form, row, col }) => forms[form].cells.map(([down, right]) => cellAt(row + down, col + right));
const pieceOf = (tile) => forms[tile.form].piece;
const isFree = (cell) => board[cell] === "#" && !owners.has(cell);
const freeCells = () => [...board].map((_, cell) => cell).filter(isFree);
const fits = (tile) => cellsOf(tile).every(isFree);
const isSame = (a, b) => a.form === b.form && a.row === b.row && a.col === b.col;
const isLaid = (tile) => owners.has(cellsOf(tile)[0]) && isSame(owners.get(cellsOf(tile)[0]), tile);
const copiesLeft = (piece) => (pieces[piece].copies ?? Infinity) - tiles.filter((tile) => pieceOf(tile) === piece).length;
const hasGivenNumbers = () => pieces.every(({ copies }, piece) => copies === null || copiesLeft(piece) === 0);
const isEachOnce = pieces.every(({ copies }) => copies === 1);
const isWon = () => freeCells().length === 0 && hasGivenNumbers();

/** Each tile of this form that would cover `cell`, whether or not it fits. */
function tilesOver(cell, form) {
  const [row, col] = placeOf(cell);
  return forms[form].cells.map(([down, right]) => ({ form, row: row - down, col: col - right }));
}

/** The bare cells that none of the remaining pieces can cover. */
function deadCells() {
  const isInStock = pieces.map((_, piece) => copiesLeft(piece) > 0);
  const usable = [...forms.keys()].filter((form) => isInStock[forms[form].piece]);
  return freeCells().filter((cell) => !usable.some((form) => tilesOver(cell, form).some(fits)));
}

/** The first tile of the solution that is not laid, and the laid tiles that it cannot go with. */
function nextHint() {
  const tile = solution.find((it) => !isLaid(it));
  const blockers = new Set(cellsOf(tile).map((cell) => owners.get(cell)).filter(Boolean));
  const isAlike = (other) => pieceOf(other) === pieceOf(tile);
  if (copiesLeft(pieceOf(tile)) <= 0 && ![...blockers].some(isAlike)) {
    // Its last copy lies somewhere else.
    blockers.add(tiles.findLast((other) => isAlike(other) && !solution.some((it) => isSame(it, other))));
  }
  return { tile, blockers: [...blockers] };
}

// What the player does.

/** The piece in hand, and the form in which each piece lies in the tray. */
let held = 0;
const lying = pieces.map(({ form }) => form);
/** Where the player points, in cells from the top left of the board; null if not at it. */
let aim = null;
let isHinting = false;
let mayAskWhy = false;
/** The name of the words that answer the latest action, if the state of the board does not. */
let remark = null;

const aimedCell = () => (aim ? cellAt(Math.floor(aim.y), Math.floor(aim.x)) : -1);

/** The piece in hand over the aimed cell: as near the aim as it fits, or else right on it. */
function landing() {
  const [cell, form] = [aimedCell(), lying[held]];
  if (!isFree(cell) || copiesLeft(held) <= 0) return null;
  const { cells } = forms[form];
  const [down, right] = [0, 1].map((axis) => cells.reduce((sum, it) => sum + it[axis] + 0.5, 0) / cells.length);
  const distance = ({ row, col }) => Math.hypot(row + down - aim.y, col + right - aim.x);
  const nearest = tilesOver(cell, form).sort((a, b) => distance(a) - distance(b));
  return nearest.find(fits) ?? nearest[0];
}

function hold(form) {
  held = forms[form].piece;
  lying[held] = form;
}

function setTiles(next) {
  tiles = next;
  owners = new Map(tiles.flatMap((tile) => cellsOf(tile).map((cell) => [cell, tile])));
  if (copiesLeft(held) <= 0) pickNext();
}

function change(next) {
  past.push(tiles);
  setTiles(next);
}

/** Three colours take turns, and the last is kept for a tile that has all three beside it. */
const nextColor = (form) => tiles.length % Math.min(3, spritesOf(form).length);

/** `tile`, with the colour that the fewest of its neighbours have. */
function colored(tile) {
  const neighbors = cellsOf(tile).map(placeOf).flatMap(([row, col]) =>
    [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]].map((place) => owners.get(cellAt(...place))));
  const uses = spritesOf(tile.form).map((_, color) => neighbors.filter((it) => it?.color === color).length);
  const [fewest, wanted] = [Math.min(...uses), nextColor(tile.form)];
  return { ...tile, color: uses[wanted] === fewest ? wanted : uses.indexOf(fewest) };
}

function lay(tile) {
  isHinting = false;
  change([...tiles, colored(tile)]);
}

function takeBack(tile) {
  hold(tile.form);
  change(tiles.filter((it) => it !== tile));
}

/** Takes back the aimed tile, or lays the piece in hand there. */
function press() {
  const [cell, tile] = [aimedCell(), landing()];
  if (owners.has(cell)) takeBack(owners.get(cell));
  else if (tile && fits(tile)) lay(tile);
  else if (tile) remark = forms[tile.form].turned === null ? "misfit" : "misfit-turn";
  else if (isFree(cell)) remark = "used-up";
}

function pickNext() {
  const after = pieces.map((_, step) => (held + 1 + step) % pieces.length);
  held = after.find((piece) => copiesLeft(piece) > 0) ?? held;
}

const turnPiece = () => hold(forms[lying[held]].turned ?? lying[held]);
const flipPiece = () => hold(forms[lying[held]].flipped ?? lying[held]);

function goBack() {
  isHinting = false;
  if (past.length > 0) setTiles(past.pop());
}

function startOver() {
  isHinting = false;
  if (tiles.length > 0) change([]);
}

/** Shows the next tile, and lays it when asked again. */
function askForHint() {
  if (solution === null) {
    [remark, mayAskWhy] = ["no-hint", true];
    return;
  }
  if (isWon()) return;
  const { tile, blockers } = nextHint();
  if (isHinting) {
    // One step of Undo brings back the tiles that had to go.
    const before = tiles;
    setTiles(tiles.filter((it) => !blockers.includes(it)));
    lay(tile);
    past[past.length - 1] = before;
  } else {
    isHinting = true;
    if (copiesLeft(pieceOf(tile)) > 0) hold(tile.form);
  }
}

// What the page shows.

const picture = figure.querySelector("svg");
const sprites = [...document.querySelectorAll("#sprites > g")].map((piece) => [...piece.children]);
const spritesOf = (form) => sprites[forms[form].piece];

/** For each form, the transform that lays the sprite of its piece that way. */
const poses = forms.map(({ piece, cells }) => {
  const matrices = [1, -1].flatMap((x) => [1, -1].flatMap((y) => [[x, 0, 0, y], [0, x, y, 0]]));
  const posed = matrices.map(([a, b, c, d]) => {
    const corners = forms[pieces[piece].form].cells.map(([y, x]) => [b * (x + 0.5) + d * (y + 0.5) - 0.5, a * (x + 0.5) + c * (y + 0.5) - 0.5]);
    const [top, left] = [0, 1].map((axis) => Math.min(...corners.map((corner) => corner[axis])));
    const isRight = corners.every(([y, x]) => cells.some(([row, col]) => row === y - top && col === x - left));
    return isRight && `matrix(${[a, b, c, d, -left * side, -top * side]})`;
  });
  return posed.find(Boolean);
});

function add(parent, name, attributes = {}) {
  const element = parent.appendChild(document.createElementNS(picture.namespaceURI, name));
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

const play = add(picture.querySelector("[data-name=board]"), "g", { id: "play" });
const [laidLayer, signs, ghost] = ["tiles", "signs", "ghost"].map((id) => add(play, "g", { id }));
play.style.setProperty("--line", `${side / 13}px`);
const stripes = { id: "stripes", width: side / 4, height: side, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" };
add(add(play, "pattern", stripes), "path", { d: `M${side / 8} 0v${side}`, "stroke-width": side / 14 });

/** Draws a tile: its picture unless `color` is null, and its outline if that is given a class. */
function drawTile(parent, { form, row, col }, color, ringClass) {
  const group = add(parent, "g", { transform: `translate(${col * side} ${row * side}) ${poses[form]}` });
  if (color !== null) group.appendChild(spritesOf(form)[color].cloneNode(true)).classList.add("sprite");
  if (ringClass) group.appendChild(spritesOf(form)[0].querySelector("[data-tile]").cloneNode()).setAttribute("class", ringClass);
  return group;
}

/** Draws the two cuts through a square, where they run between cells of the board. */
function drawCuts([top, left, size], className) {
  const isCell = (row, col) => (board[cellAt(row, col)] ?? ".") !== ".";
  const [row, col, steps] = [top + size / 2, left + size / 2, [...Array(size).keys()]];
  const across = steps.filter((step) => isCell(row - 1, left + step) && isCell(row, left + step));
  const down = steps.filter((step) => isCell(top + step, col - 1) && isCell(top + step, col));
  const d = `M${(left + across[0]) * side} ${row * side}h${across.length * side}`
    + `M${col * side} ${(top + down[0]) * side}v${down.length * side}`;
  add(signs, "path", { class: className, d });
}

/** Draws the hint, and returns what there is to say of it. */
function showHint() {
  const { tile, blockers } = nextHint();
  let text = say("hint-tile");
  for (const blocker of blockers) drawTile(signs, blocker, null, "ring blocker");
  drawTile(signs, tile, null, "ring hinted");
  if (tile.call) {
    const [top, left, size] = tile.call;
    for (let outer = 2 * size; outer <= rows; outer *= 2) {
      drawCuts([top - (top % outer), left - (left % outer), outer], "line cut outer");
    }
    drawCuts(tile.call, "line cut");
    // The first call on a big L has no square to frame.
    if (board[cellAt(top, left + size - 1)] !== ".") {
      add(signs, "rect", { class: "line square", x: left * side, y: top * side, width: size * side, height: size * side });
      text = size === 2 ? say("hint-base") : say("hint-call", size);
    }
  }
  const named = (it) => say("cells", cellsOf(it).map((cell) => names[cell]).join("; "));
  spoken.textContent = named(tile) + blockers.map((it) => say("in-the-way") + named(it)).join("");
  if (blockers.length === 0) return text;
  return text + say(blockers.length === 1 ? "in-the-way" : "many-in-the-way", blockers.length);
}

function standing(free, dead) {
  if (free === 0) {
    if (!hasGivenNumbers()) return say("wrong-numbers");
    if (!solution.every(isLaid)) return say("won-otherwise");
    return say(solution[0]?.call ? "won-recursion" : "won");
  }
  if (tiles.length === 0) {
    if (dead > 0) return say("dead-at-start");
    if (isEachOnce) return say("start-once");
    return say(pieces.some(({ copies }) => copies !== null) ? "start-counted" : "start");
  }
  if (dead === free && solution === null) return say("stuck-for-good");
  if (dead === free) return say("stuck");
  if (dead > 0) return say(dead === 1 ? "dead" : "many-dead", dead);
  return say(free === 1 ? "one-left" : "left", free);
}

function showAim() {
  const [cell, tile] = [aimedCell(), landing()];
  ghost.replaceChildren();
  ghost.classList.toggle("misfit", tile !== null && !fits(tile));
  figure.classList.toggle("over", board[cell] === "#");
  if (owners.has(cell) && owners.get(cell) !== justLaid()) drawTile(ghost, owners.get(cell), null, "ring");
  if (tile) drawTile(ghost, tile, colored(tile).color, "ring");
  if (cell >= 0) {
    const [cy, cx] = placeOf(cell).map((index) => (index + 0.5) * side);
    const paint = { fill: "var(--accent)", stroke: "var(--paper)", "stroke-width": side / 20 };
    add(ghost, "circle", { id: "cursor", cx, cy, r: side / 6, ...paint });
  }
}

const justLaid = () => (past.at(-1)?.length < tiles.length ? tiles.at(-1) : null);

const slots = pieces.map(() => {
  const button = tray.appendChild(document.createElement("button"));
  return { button, icon: add(button, "svg"), count: button.appendChild(document.createElement("span")) };
});
const extent = (form, axis) => 1 + Math.max(...forms[form].cells.map((cell) => cell[axis]));
const longest = Math.max(...pieces.flatMap(({ form }) => [extent(form, 0), extent(form, 1)]));

function showTray() {
  slots.forEach(({ button, icon, count }, piece) => {
    const [form, left] = [lying[piece], Math.max(0, copiesLeft(piece))];
    // All pieces have one scale, so that they can be compared.
    const view = longest + 0.5;
    const box = [(extent(form, 1) - view) / 2, (extent(form, 0) - view) / 2, view, view];
    icon.setAttribute("viewBox", box.map((length) => length * side).join(" "));
    icon.replaceChildren();
    drawTile(icon, { form, row: 0, col: 0 }, nextColor(form));
    count.textContent = left === Infinity || isEachOnce ? "" : `×${left}`;
    button.title = left === Infinity ? pieces[piece].name : say("stock", pieces[piece].name, left);
    button.setAttribute("aria-label", button.title);
    button.setAttribute("aria-pressed", piece === held && left > 0);
    button.setAttribute("aria-disabled", left === 0);
  });
}

const drawn = new Map();

function showTiles() {
  const laid = new Set(tiles);
  for (const [tile, element] of drawn) {
    if (!laid.has(tile) && drawn.delete(tile)) element.remove();
  }
  for (const tile of tiles.filter((it) => !drawn.has(it))) {
    drawn.set(tile, drawTile(laidLayer, tile, tile.color));
    drawn.get(tile).style.setProperty("--turn", (tile.row + tile.col) / (rows + cols));
  }
}

function show() {
  const [free, dead] = [freeCells().length, deadCells()];
  showTiles();
  showTray();
  signs.replaceChildren();
  for (const [row, col] of dead.map(placeOf)) {
    // A cross would be the hole, in a theme that crosses that out.
    const [x, y] = [(col + 0.5) * side, (row + 0.24) * side];
    add(signs, "path", { class: "line dead", d: `M${x} ${y}v${0.32 * side}m0 ${0.2 * side}v0` });
  }
  const text = isHinting ? showHint() : standing(free, dead.length);
  note.textContent = !argument.hidden ? say("no-tiling") : remark ? say(remark) : text;
  main.classList.toggle("won", isWon());
  // A board with no tiling looks like any other, until the player has tried it or asked.
  mayAskWhy ||= solution === null && dead.length === free;
  const movesFocus = mayAskWhy && document.activeElement === hint;
  [hint.hidden, why.hidden] = [mayAskWhy, !mayAskWhy];
  if (movesFocus) why.focus();
  hint.textContent = say(isHinting ? "follow" : "hint");
  why.textContent = say(argument.hidden ? "why" : "back");
  const { turned, flipped } = forms[lying[held]];
  const idle = [[turn, turned === null], [flip, flipped === null], [undo, past.length === 0], [restart, tiles.length === 0], [hint, isWon()]];
  for (const [button, isIdle] of idle) button.setAttribute("aria-disabled", isIdle);
  showAim();
}

/** Does what the player asked for, and shows what comes of it. */
function act(action) {
  [remark, lastPress] = [null, null];
  const wasHidden = argument.hidden;
  argument.hidden = true;
  action(wasHidden);
  show();
}

// The mouse and touch.

/** While a button or a finger is down: where it went down, on the board or in the tray. */
let grip = null;
let lastPress = null;
/** A second press on a cell within so many milliseconds would only undo the first by accident. */
const DOUBLE_CLICK = 350;

function follow(event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(play.getScreenCTM().inverse());
  aim = argument.hidden ? { x: x / side, y: y / side } : null;
  figure.classList.remove("keys");
}

const isMainPress = (event) => event.isPrimary && event.button === 0 && !event.ctrlKey;

figure.addEventListener("pointerdown", (event) => {
  if (!isMainPress(event)) return;
  follow(event);
  grip = { cell: aimedCell(), tile: owners.get(aimedCell()) };
  showAim();
});
slots.forEach(({ button }, piece) => {
  let wasHeld = false;
  button.addEventListener("pointerdown", (event) => {
    if (!isMainPress(event) || copiesLeft(piece) <= 0) return;
    [wasHeld, grip] = [piece === held, { isCarrying: true }];
    act(() => (held = piece));
  });
  // A press on the piece in hand turns it. The keyboard makes a click with no press before it.
  button.addEventListener("click", (event) => {
    if (copiesLeft(piece) <= 0) return;
    const turns = event.detail > 0 ? wasHeld : piece === held;
    act(turns ? turnPiece : () => (held = piece));
  });
});
document.addEventListener("pointermove", (event) => {
  if (!event.isPrimary || (event.pointerType === "touch" && !grip)) return;
  follow(event);
  // A finger that only slips on its tile has not begun to drag it.
  if (grip?.tile && owners.get(aimedCell()) !== grip.tile) {
    const { tile } = grip;
    grip = { isCarrying: true, from: tiles };
    if (tiles.includes(tile)) act(() => takeBack(tile));
  }
  showAim();
});
document.addEventListener("pointerup", (event) => {
  if (!grip || !event.isPrimary) return;
  const { isCarrying, from, tile } = grip;
  grip = null;
  // A piece that was dragged makes no click, which would have taken the focus from its button.
  if (tray.contains(document.activeElement)) document.activeElement.blur();
  follow(event);
  const cell = aimedCell();
  const isDouble = cell === lastPress?.cell && event.timeStamp - lastPress.time < DOUBLE_CLICK;
  if (!isDouble && (isFree(cell) || (!isCarrying && tile && tile === owners.get(cell)))) {
    const before = tiles;
    act(press);
    if (tiles !== before) lastPress = { cell, time: event.timeStamp };
    // Moving a tile is one step for Undo.
    if (from && past.at(-2) === from && tiles !== before) past.pop();
  }
  if (event.pointerType === "touch") aim = null;
  showAim();
});
function letGo() {
  [grip, aim] = [null, null];
  showAim();
}
document.addEventListener("pointercancel", letGo);
document.documentElement.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && !grip && letGo());
figure.addEventListener("contextmenu", (event) => {
  event.preventDefault();
  // A finger that rests while it aims asks for a menu too.
  if (!grip) act(turnPiece);
});

const askWhy = (wasHidden) => (argument.hidden = !wasHidden);
const buttons = [[turn, turnPiece], [flip, flipPiece], [undo, goBack], [restart, startOver], [hint, askForHint], [why, askWhy]];
for (const [button, action] of buttons) button.addEventListener("click", () => act(action));
// A button that kept the focus after a click would take the next Enter for itself.
main.addEventListener("click", (event) => event.detail > 0 && event.target.closest("button")?.blur());

// The keyboard.

function aimByKey(down, right) {
  const [cell, first] = [aimedCell(), freeCells()[0] ?? 0];
  const [row, col] = placeOf(cell < 0 ? first : cell);
  const next = cell < 0 ? first : cellAt(row + down, col + right);
  const [y, x] = placeOf(next < 0 ? cell : next).map((index) => index + 0.5);
  aim = { x, y };
  figure.classList.add("keys");
}

function tellAim() {
  const [cell, tile] = [aimedCell(), landing()];
  if (cell < 0 || isHinting) return;
  const owner = owners.get(cell);
  const state = owner ? "at-tile" : !isFree(cell) ? "at-taken" : tile && fits(tile) ? "at-free" : "at-tight";
  spoken.textContent = say(state, names[cell], owner && pieces[pieceOf(owner)].name);
}

const moveBy = (down, right) => () => {
  aimByKey(down, right);
  figure.focus();
};
const pressByKey = () => (aimedCell() < 0 ? moveBy(0, 0)() : press());
const removeByKey = () => owners.has(aimedCell()) && press();
const keys = new Map([
  ["arrowleft", moveBy(0, -1)],
  ["arrowright", moveBy(0, 1)],
  ["arrowup", moveBy(-1, 0)],
  ["arrowdown", moveBy(1, 0)],
  ["enter", pressByKey],
  [" ", pressByKey],
  ["delete", removeByKey],
  ["backspace", removeByKey],
  ["r", turnPiece],
  ["f", flipPiece],
  ["p", pickNext],
  ["u", goBack],
  ["h", askForHint],
  ["escape", () => (isHinting = false)],
]);
document.addEventListener("keydown", (event) => {
  const hasCommand = event.ctrlKey || event.metaKey;
  const typed = event.key.toLowerCase();
  const key = !hasCommand ? typed : typed === "z" && !event.shiftKey ? "u" : null;
  const pressesButton = [" ", "enter"].includes(key) && event.target.matches("button");
  // The arrows scroll a long argument.
  const isReading = !argument.hidden && key !== "escape";
  if (!keys.has(key) || pressesButton || isReading || event.altKey) return;
  event.preventDefault();
  // A key that is held down would lay and take back the same tile for ever.
  if (event.repeat && keys.get(key) === pressByKey) return;
  act(keys.get(key));
  tellAim();
});
figure.addEventListener("focus", () => {
  if (aimedCell() < 0 && figure.matches(":focus-visible")) aimByKey(0, 0);
  showAim();
});

// The browser's own tooltip would cover the cells that are pointed at.
picture.querySelectorAll("title, desc").forEach((element) => element.remove());
picture.setAttribute("aria-hidden", true);
turn.hidden = forms.every(({ turned }) => turned === null);
flip.hidden = forms.every(({ flipped }) => flipped === null);
tray.className = pieces.length <= 3 ? "few" : pieces.length > 12 ? "many" : "some";
const offered = [["turn-key", !turn.hidden], ["flip-key", !flip.hidden], ["pick-key", pieces.length > 1]];
document.getElementById("key-help").textContent = say("key-help", offered.map(([name, isOn]) => (isOn ? say(name) : "")).join(""));
document.getElementById("mouse-help").textContent = say("mouse-help") + (turn.hidden ? "" : say("turn-help"));
setTiles([]);
show();
