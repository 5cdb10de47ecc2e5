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
    const figure = add(stage, "figure");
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

// The largest letters at which the panels fit, side by side or stacked. Past the smallest, the stage scrolls.
function fit() {
    const [BESIDE, ABOVE] = [44, 48]; // Pixels for a panel's numbers, title and gap.
    const isDense = views.some((view) => view.cols > 24);
    const least = isDense ? 1.2 : 1.9;
    const width = Math.max(least, 0.61 * widestText + (isDense ? 0.1 : 0.4));
    const height = Math.max(least, Math.min(width, isDense ? 1.5 : 3));
    const total = (side) => views.reduce((sum, view) => sum + view[side], 0);
    const most = (side) => Math.max(...views.map((view) => view[side]));
    const letterFor = (cols, across, rows, down) =>
        Math.min((stage.offsetWidth - across * BESIDE) / cols / width, (stage.offsetHeight - down * ABOVE) / rows / height);
    const best = Math.max(
        letterFor(total("cols"), views.length, most("rows"), 1),
        letterFor(most("cols"), 1, total("rows"), views.length),
    );
    const letter = Math.max(SMALLEST_LETTER, Math.min(LARGEST_LETTER, best));
    stage.style.setProperty("--letter", `${letter}px`);
    stage.style.setProperty("--cell-width", `${Math.floor(letter * width)}px`);
    stage.style.setProperty("--cell-height", `${Math.floor(letter * height)}px`);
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
        stage.replaceChildren();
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
