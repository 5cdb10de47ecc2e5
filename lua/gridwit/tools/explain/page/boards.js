// Draws the panels as tables, the arrows over them, and the legend.
const stage = byId("stage");
const ARROWS_SHOWN = 10;
const UNLISTED_ROLES = { fresh: "just changed", gone: "just left" };
const RARE_ROLES = ["wall", "fresh"]; // Left out of the legend if this replay never draws them.

let views = []; // For each panel on the stage: its shape, its elements, and what its cells show.

function dress(element, { text, role, tint, length }, joins = "") {
    const isNumbered = typeof tint === "number";
    element.textContent = text;
    element.className = [role, isNumbered ? "tinted" : tint && `coloured ${tint}`].filter(Boolean).join(" ");
    element.dataset.joins = joins;
    // Steps of the golden angle keep neighbouring tints far apart.
    element.style.cssText = (isNumbered ? `--hue:${(tint * 137.5 + 70) % 360};` : "") + `--length:${length || 1}`;
}

function buildLegend() {
    const entries = deck.legend.map(([about, marks]) => [about, marks.map((look) => looks[look])]);
    for (const [role, about] of Object.entries(UNLISTED_ROLES)) {
        const isListed = entries.some(([, marks]) => marks.some((mark) => mark.role === role));
        if (rolesDrawn.has(role) && !isListed) entries.push([about, [{ text: " ", role }]]);
    }
    for (const [about, marks] of entries) {
        if (RARE_ROLES.includes(marks[0].role) && !rolesDrawn.has(marks[0].role)) continue;
        const item = add(byId("legend"), "li");
        for (const mark of marks) dress(add(item, "samp"), mark);
        add(item, "span", about);
    }
}

function buildView(shape) {
    const { title, note, colour, top, left, rows, cols } = shape;
    const figure = add(byId("boards"), "figure", "", { className: colour ? `ground ${colour}` : "" });
    if (title) add(figure, "h3", title);
    const frame = add(figure, "div", "", { className: "frame" });
    const table = add(frame, "table");
    const addNumber = (line, number, scope) => add(line, "th", number, { scope, className: number % 5 ? "minor" : "" });
    const ruler = add(table, "tr");
    add(ruler, "th", "", { scope: "col" });
    for (let col = left; col < left + cols; col++) addNumber(ruler, col, "col");
    const cells = [];
    for (let row = top; row < top + rows; row++) {
        const line = add(table, "tr");
        addNumber(line, row, "row");
        for (let col = 0; col < cols; col++) cells.push(add(line, "td"));
    }
    if (note) add(figure, "figcaption", note);
    return { shape, figure, frame, cells, shown: [], joins: [] };
}

// The sides on which a cell runs on into the rest of its piece.
function joinsOf(cells, index, { rows, cols }) {
    const { piece } = cells[index];
    if (piece === undefined) return "";
    const [row, col] = [Math.floor(index / cols), index % cols];
    const [up, down, left, right] = [row > 0 && -cols, row < rows - 1 && cols, col > 0 && -1, col < cols - 1 && 1];
    const sides = { up, down, left, right };
    return Object.keys(sides)
        .filter((side) => sides[side] && cells[index + sides[side]].piece === piece)
        .join(" ");
}

function paint(view, cells) {
    view.cells.forEach((cell, index) => {
        const joins = joinsOf(cells, index, view.shape);
        if (view.shown[index] === cells[index] && view.joins[index] === joins) return;
        dress(cell, (view.shown[index] = cells[index]), (view.joins[index] = joins));
    });
}

// A bowed arrow between two points, so that a leap and its return do not lie on each other.
function arrowPath([fromX, fromY], [toX, toY], size) {
    const angle = Math.atan2(toY - fromY, toX - fromX);
    const bow = Math.min(0.5, (1.1 * size) / Math.hypot(toX - fromX, toY - fromY));
    const toward = ([x, y], way, distance) => [x + distance * Math.cos(way), y + distance * Math.sin(way)];
    const back = angle + Math.PI + bow;
    const [tail, tip] = [toward([fromX, fromY], angle - bow, 0.3 * size), toward([toX, toY], back, 0.38 * size)];
    const bend = toward([fromX, fromY], angle - bow, Math.hypot(toX - fromX, toY - fromY) / 2 / Math.cos(bow));
    const barb = (turn) => toward(tip, back + turn, 3 + 0.12 * size);
    return `M${tail} Q${bend} ${tip} M${barb(0.5)} L${tip} L${barb(-0.5)}`;
}

// The latest leaps, each fainter than the one after it.
function drawArrows() {
    const { shape, cells, frame } = views[slides[current].main];
    const SVG = "http://www.w3.org/2000/svg"; // A name, and not an address that is fetched.
    stage.querySelector("svg")?.remove();
    if (!slides[current].arrow && !slides[current - 1]?.arrow) return;
    const layer = frame.appendChild(document.createElementNS(SVG, "svg"));
    const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = cells[0];
    const centre = (row, col) => [left + (col - shape.left + 0.5) * width, top + (row - shape.top + 0.5) * height];
    for (let age = Math.min(current, ARROWS_SHOWN - 1); age >= 0; age--) {
        const [row, col, toRow, toCol] = slides[current - age].arrow || [];
        if (row === toRow && col === toCol) continue;
        const path = layer.appendChild(document.createElementNS(SVG, "path"));
        path.setAttribute("d", arrowPath(centre(row, col), centre(toRow, toCol), height));
        path.style.cssText = age ? `opacity:${0.6 * (1 - age / ARROWS_SHOWN)}` : "stroke-width:3";
    }
}

// Returns whether the tables had to be built anew.
function drawBoards() {
    const shapes = slides[current].panels.map(([shape]) => deck.shapes[shape]);
    const isNew = shapes.length !== views.length || shapes.some((shape, position) => shape !== views[position].shape);
    if (isNew) {
        byId("boards").replaceChildren();
        views = shapes.map(buildView);
    }
    views.forEach((view, position) => paint(view, held[position]));
    return isNew;
}
