// On a board that does not fit: follows the action unless the viewer is looking elsewhere, and draws the overview.
let placed = [0, 0]; // Where the stage was last scrolled to by this script.
let isViewerSteering = false;
const dotColours = new Map(); // By look.

const scrolled = () => [stage.scrollLeft, stage.scrollTop];
const mainView = () => views[slides[current].main];

// A start with nothing to watch yet looks where the first step will happen.
function focusIndex() {
    const { main, panels } = slides[current];
    const [shape, focus] = panels[main];
    const [nextShape, nextFocus] = slides[current + 1]?.panels[main] ?? [];
    return focus < 0 && nextShape === shape ? nextFocus : focus;
}

// What can be seen of the stage, leaving out the rulers.
function sight() {
    const { left, top } = stage.getBoundingClientRect();
    const gutter = gutterOf(mainView().shape);
    return new DOMRect(left + gutter, top + RULER, stage.clientWidth - gutter, stage.clientHeight - RULER);
}

// How far to scroll to centre a cell, along each axis on which it is within this share of the edge.
function offsetOf(cell, margin) {
    const [inner, outer] = [cell.getBoundingClientRect(), sight()];
    return [["x", "width"], ["y", "height"]].map(([axis, length]) => {
        const offset = inner[axis] + inner[length] / 2 - outer[axis] - outer[length] / 2;
        return Math.abs(offset) + inner[length] / 2 > outer[length] * (0.5 - margin) + 1 ? offset : 0;
    });
}

// Once the viewer has scrolled, only an actor that they still have in view is followed.
function isFollowing() {
    isViewerSteering ||= scrolled().some((pixels, axis) => Math.abs(pixels - placed[axis]) > 1);
    if (!isViewerSteering) return true;
    const [view, index] = [mainView(), focusIndex()];
    return view.shown[index]?.role === "actor" && !offsetOf(view.cells[index], 0).some(Boolean);
}

function follow() {
    const cell = mainView().cells[focusIndex()];
    if (cell) stage.scrollBy(...offsetOf(cell, 0.15));
}

function dotColour(look) {
    if (!dotColours.has(look)) {
        const probe = add(byId("map"), "samp");
        dress(probe, look);
        dotColours.set(look, getComputedStyle(probe).getPropertyValue("--dot"));
        probe.remove();
    }
    return dotColours.get(look);
}

// Lays an element over the overview as a box of the screen lies over the whole board.
function placeOnMap(element, box) {
    const { shape, cells } = mainView();
    const first = cells[0].getBoundingClientRect();
    const share = (part) => `${100 * clamp(part, 0, 1)}%`;
    const across = (x) => (shape.left - 1 + clamp((x - first.left) / first.width, 0, shape.cols)) / shape.allCols;
    const down = (y) => (shape.top - 1 + clamp((y - first.top) / first.height, 0, shape.rows)) / shape.allRows;
    const sides = [down(box.top), 1 - across(box.right), 1 - down(box.bottom), across(box.left)];
    element.style.inset = sides.map(share).join(" ");
}

function markOverview() {
    if (byId("overview").hidden) return;
    const cell = mainView().cells[focusIndex()];
    placeOnMap(byId("seen"), sight());
    byId("spot").hidden = !cell;
    if (cell) placeOnMap(byId("spot"), cell.getBoundingClientRect());
    byId("follow").disabled = isFollowing();
}

function drawOverview() {
    if (byId("overview").hidden) return;
    const [{ sketch, main }, { shape }] = [slides[current], mainView()];
    const { rows, cols } = sketch ? deck.shapes[sketch[0]] : shape;
    const [cells, pen] = [held[sketch ? "sketch" : main], byId("sketch").getContext("2d")];
    Object.assign(pen.canvas, { width: cols, height: rows });
    for (let index = 0; index < rows * cols; index++) {
        pen.fillStyle = dotColour(cells[index]);
        pen.fillRect(index % cols, Math.floor(index / cols), 1, 1);
    }
    byId("map").style.setProperty("--aspect", clamp(shape.allCols / shape.allRows, 0.2, 5));
    markOverview();
}

// Ends every change to the stage.
function settle(mustFollow) {
    if (mustFollow) follow();
    placed = scrolled();
    drawArrows();
    drawOverview();
}

function lookAt({ clientX, clientY }) {
    const [map, { shape, cells }] = [byId("map").getBoundingClientRect(), mainView()];
    const col = Math.floor(((clientX - map.left) / map.width) * shape.allCols) + 1 - shape.left;
    const row = Math.floor(((clientY - map.top) / map.height) * shape.allRows) + 1 - shape.top;
    const nearest = cells[clamp(row, 0, shape.rows - 1) * shape.cols + clamp(col, 0, shape.cols - 1)];
    stage.scrollBy(...offsetOf(nearest, 0.5));
}

function resumeFollowing() {
    isViewerSteering = false;
    settle(true);
}

stage.addEventListener("scroll", markOverview);
byId("follow").addEventListener("click", resumeFollowing);
for (const kind of ["pointerdown", "pointermove"]) {
    byId("map").addEventListener(kind, (event) => event.buttons && lookAt(event));
}
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
    dotColours.clear();
    drawOverview();
});
