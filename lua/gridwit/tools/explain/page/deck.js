// The slides that deck.lua recorded. Users' text reaches the page only through textContent.
"use strict";

const byId = (id) => document.getElementById(id);
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

function add(parent, tag, text = "", properties = {}) {
    return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }, properties));
}

const deck = JSON.parse(byId("data").textContent);
const looks = deck.looks.map(([text, role, tint, piece]) => {
    const length = [...text].reduce((sum, letter) => sum + (letter >= "\u2e80" ? 2 : 1), 0); // Asian letters are wide.
    return { text, role, tint, piece, length };
});
const slides = deck.slides.map(([heading, caption, panels, step, main, arrow, sketch]) => {
    return { heading, caption, panels, step, main, arrow, sketch };
});
const lastSlide = slides.length - 1;

let current = -1; // The slide that `held` has been brought up to.
let held = {}; // For each panel by position, and for the sketch: the look of each cell.

function eachChange(panel, visit) {
    for (let item = 2, index = -1; item < panel.length; item += 2) {
        index += panel[item] + 1;
        visit(index, panel[item + 1]);
    }
}

function hold(panel, slot) {
    const cells = (held[slot] ??= []);
    eachChange(panel, (index, look) => (cells[index] = looks[look]));
}

// Slides hold only changes, so going back starts again from the first.
function windTo(target) {
    if (target < current) [current, held] = [-1, {}];
    while (current < target) {
        const { panels, sketch } = slides[++current];
        panels.forEach(hold);
        if (sketch) hold(sketch, "sketch");
    }
}

// For each panel by position, the longest text that it ever holds; and every role that is ever drawn.
const longestTexts = [];
const rolesDrawn = new Set();
for (const { panels } of slides) {
    panels.forEach((panel, position) => {
        eachChange(panel, (_, look) => {
            longestTexts[position] = Math.max(longestTexts[position] ?? 1, looks[look].length);
            rolesDrawn.add(looks[look].role);
        });
    });
}
