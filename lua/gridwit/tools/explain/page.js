// Plays the slides that page.lua recorded. Users' text reaches the page only through textContent.
"use strict";

const byId = (id) => document.getElementById(id);
const { looks, shapes, slides } = JSON.parse(byId("data").textContent);
const stage = byId("stage");
const lastSlide = slides.length - 1;

const SMALLEST_LETTER = 10;
const LARGEST_LETTER = 30;
const widestText = looks.reduce((widest, [text]) => Math.max(widest, [...text].length), 1);

let current = -1; // The slide that `held` has been brought up to.
let held = []; // For each panel, the look of each cell.
let views = []; // For each panel on the stage: its shape, its cells, and the looks that they show.
let timer = null;

// Slides hold only changes, so going back starts again from the first.
function windTo(target) {
    if (target < current) [current, held] = [-1, []];
    while (current < target) {
        slides[++current][2].forEach((panel, position) => {
            const cells = (held[position] ??= []);
            for (let item = 2, index = -1; item < panel.length; item += 2) {
                index += panel[item] + 1;
                cells[index] = panel[item + 1];
            }
        });
    }
}

function add(parent, tag, text = "", properties = {}) {
    return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }, properties));
}

function buildView(shape) {
    const [title, note, firstRow, firstCol, rows, cols] = shapes[shape];
    const figure = add(byId("boards"), "figure");
    if (title) add(figure, "h3", title);
    const table = add(figure, "table");
    const ruler = add(table, "tr");
    add(ruler, "th", "", { scope: "col" });
    for (let col = firstCol; col < firstCol + cols; col++) {
        const isLabelled = firstCol + cols <= 31 || col % 5 === 0;
        add(ruler, "th", isLabelled ? col : "", { scope: "col" });
    }
    const cells = [];
    for (let row = firstRow; row < firstRow + rows; row++) {
        const line = add(table, "tr");
        add(line, "th", row, { scope: "row" });
        for (let col = 0; col < cols; col++) cells.push(add(line, "td"));
    }
    if (note) add(figure, "figcaption", note);
    return { shape, rows, cols, cells, shown: [] };
}

// The size of a cell in pixels. Large boards give up their air, and their square cells.
function cellSize(letter) {
    const isDense = views.some((view) => view.cols > 24);
    const least = isDense ? 1.2 : 1.6;
    const width = Math.max(least, 0.61 * widestText + (isDense ? 0.1 : 0.4));
    return [Math.floor(letter * width), Math.floor(letter * Math.min(width, isDense ? 1.5 : 3))];
}

// The room that the panels take when as many as fit lie side by side, as page.css lays them out.
function extent(letter) {
    const [NUMBERS, GAP, ABOVE] = [26, 16, 44];
    const [cellWidth, cellHeight] = cellSize(letter);
    let [width, height, shelfWidth, shelfTop] = [0, 0, Infinity, 0];
    for (const view of views) {
        const own = NUMBERS + view.cols * cellWidth;
        shelfWidth += GAP + own;
        if (shelfWidth > stage.offsetWidth) [shelfWidth, shelfTop] = [own, height];
        width = Math.max(width, shelfWidth);
        height = Math.max(height, shelfTop + ABOVE + view.rows * cellHeight);
    }
    return { width, height };
}

// Takes the largest letters at which the panels fit. Past the smallest, the stage scrolls.
function fit() {
    const overflows = ({ width, height }) => width > stage.offsetWidth || height > stage.offsetHeight;
    let letter = LARGEST_LETTER;
    while (letter > SMALLEST_LETTER && overflows(extent(letter))) letter--;
    const [cellWidth, cellHeight] = cellSize(letter);
    const sizes = { letter, "cell-width": cellWidth, "cell-height": cellHeight, width: extent(letter).width };
    for (const [name, pixels] of Object.entries(sizes)) stage.style.setProperty(`--${name}`, `${pixels}px`);
}

function paint(view, cells) {
    view.cells.forEach((cell, index) => {
        if (view.shown[index] === cells[index]) return;
        const [text, role, tint] = looks[(view.shown[index] = cells[index])];
        const isTinted = role === "tile" && tint !== undefined;
        cell.textContent = text;
        cell.className = isTinted ? "tile tinted" : role;
        // Steps of the golden angle keep neighbouring tints far apart.
        if (isTinted) cell.style.setProperty("--hue", (tint * 137.5 + 70) % 360);
    });
}

function keepInView(cell) {
    const [inner, outer] = [cell.getBoundingClientRect(), stage.getBoundingClientRect()];
    const MARGIN = 40;
    if (inner.left < outer.left + MARGIN || inner.right > outer.right - MARGIN) {
        stage.scrollLeft += inner.left - outer.left - outer.width / 2;
    }
    if (inner.top < outer.top + MARGIN || inner.bottom > outer.bottom - MARGIN) {
        stage.scrollTop += inner.top - outer.top - outer.height / 2;
    }
}

function showPanels(panels) {
    if (panels.length !== views.length || panels.some(([shape], position) => shape !== views[position].shape)) {
        byId("boards").replaceChildren();
        views = panels.map(([shape]) => buildView(shape));
        fit();
    }
    views.forEach((view, position) => paint(view, held[position]));
    const focused = panels.map(([, focus], position) => views[position].cells[focus]).find(Boolean);
    if (focused) keepInView(focused);
}

function show(target) {
    windTo(Math.max(0, Math.min(lastSlide, target)));
    const [heading, caption, panels] = slides[current];
    byId("heading").textContent = heading;
    byId("caption").textContent = caption;
    byId("slider").value = current;
    byId("slider").setAttribute("aria-valuetext", heading);
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", current === 0);
    for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", current === lastSlide);
    showPanels(panels);
}

function setPlaying(isPlaying) {
    clearTimeout(timer);
    timer = isPlaying && current < lastSlide ? setTimeout(playOn, byId("speed").value) : null;
    byId("play").textContent = timer ? "Pause" : "Play";
    byId("words").setAttribute("aria-live", timer ? "off" : "polite");
}

function playOn() {
    show(current + 1);
    setPlaying(true);
}

function goTo(target) {
    setPlaying(false);
    show(target);
}

const actions = {
    first: () => goTo(0),
    back: () => goTo(current - 1),
    next: () => goTo(current + 1),
    last: () => goTo(lastSlide),
    play() {
        if (timer) return setPlaying(false);
        show(current === lastSlide ? 0 : current + 1);
        setPlaying(true);
    },
};
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last", " ": "play" };

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
byId("slider").max = lastSlide;
byId("slider").addEventListener("input", (event) => goTo(Number(event.target.value)));
addEventListener("resize", fit);
addEventListener("keydown", (event) => {
    const isOwnKey = event.key === " " && event.target.matches("button, select");
    if (!KEYS[event.key] || isOwnKey || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[KEYS[event.key]]();
});
show(0);
