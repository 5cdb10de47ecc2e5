// Chooses the size of the cells and where the panels lie. Lengths are in pixels.
const LARGEST_CELL = 76;
const SMALLEST_CELL = 11; // The least that can be read.
const SCROLLED_CELL = 20; // Where the whole board cannot fit, there is no call for the least.
const [SMALLEST_LETTER, LETTER_WIDTH] = [8.5, 0.61];
const [RULER, GAP, TITLE] = [16, 14, 20];

const gutterOf = ({ top, rows }) => 8 + 7 * String(top + rows - 1).length;

// A cell is square, unless its longest text would then be too small to read.
function cellWidth(position, size) {
    const letter = Math.max(SMALLEST_LETTER, Math.min(0.5 * size, 12));
    return Math.max(size, Math.ceil(longestTexts[position] * letter * LETTER_WIDTH + 0.22 * size));
}

function widthOf(position, size) {
    const { shape } = views[position];
    return gutterOf(shape) + shape.cols * cellWidth(position, size);
}

// The room that the panels take in a grid with so many across.
function extent(size, across) {
    const [widths, heights] = [[], []];
    views.forEach(({ shape }, position) => {
        const [row, col] = [Math.floor(position / across), position % across];
        const height = RULER + shape.rows * size + (shape.title ? TITLE : 0) + (shape.note ? TITLE : 0);
        widths[col] = Math.max(widths[col] ?? 0, widthOf(position, size));
        heights[row] = Math.max(heights[row] ?? 0, height);
    });
    return [widths, heights].map((lengths) => lengths.reduce((sum, length) => sum + GAP + length));
}

// The largest cells at which all the panels fit, or nothing if those could not be read.
function bestLayout() {
    const [room, layouts] = [stage.getBoundingClientRect(), []];
    for (let across = views.length; across > 0; across--) {
        const fits = ([width, height]) => width <= room.width && height <= room.height;
        let size = LARGEST_CELL;
        while (size >= SMALLEST_CELL && !fits(extent(size, across))) size--;
        const isWished = views[across]?.shape.below && size >= SCROLLED_CELL;
        if (size >= SMALLEST_CELL) layouts.push({ size, across, merit: isWished ? 2 * size : size });
    }
    return layouts.sort((first, second) => second.merit - first.merit)[0];
}

function setLengths(element, lengths) {
    for (const [name, pixels] of Object.entries(lengths)) element.style.setProperty(`--${name}`, `${pixels}px`);
}

// Keeps room for the longest words, so that the board holds still from step to step.
function reserveWords() {
    const [words, heading, caption] = ["words", "heading", "caption"].map(byId);
    const probe = words.appendChild(Object.assign(document.createElement("div"), { className: "probe" }));
    const [headingProbe, captionProbe] = [add(probe, heading.tagName), add(probe, caption.tagName)];
    const heights = wordiest.map((slide) => {
        [headingProbe.textContent, captionProbe.textContent] = [slide.heading, slide.caption];
        return probe.offsetHeight;
    });
    probe.remove();
    setLengths(words, { reserved: Math.min(Math.max(...heights), 0.35 * innerHeight) });
}

const wordsIn = ({ heading, caption }) => heading.length + caption.length;
const wordiest = [...slides].sort((first, second) => wordsIn(second) - wordsIn(first)).slice(0, 12);

function fit() {
    const overview = byId("overview");
    overview.hidden = !slides[current].sketch;
    reserveWords();
    const whole = bestLayout();
    if (!whole) {
        overview.hidden = false;
        reserveWords();
    }
    const { size, across } = whole ?? { size: SCROLLED_CELL, across: views.length };
    byId("boards").style.setProperty("--across", across);
    byId("boards").classList.toggle("scrolled", !whole);
    setLengths(stage, { size, letter: Math.max(SMALLEST_LETTER + 1, Math.min(0.62 * size, 6 + 0.34 * size)) });
    views.forEach(({ figure, shape }, position) => {
        const width = cellWidth(position, size);
        setLengths(figure, { "cell-width": width, gutter: gutterOf(shape), width: widthOf(position, size) });
        figure.classList.toggle("sparse", width < 7 * String(shape.left + shape.cols - 1).length + 3);
    });
}
