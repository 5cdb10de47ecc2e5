// The controls, and the place in the replay, which the address keeps as #step=12, or #step=12.2 for its second picture.
const isStacked = () => getComputedStyle(byId("reveal")).display !== "none";

let timer = null;
let saver = null;
let foldsByItself = true; // On a narrow screen the opening makes way for the board, until the viewer opens it.

function firstSlideOf(step) {
    const found = slides.findIndex((slide) => slide.step >= step);
    return found < 0 ? firstSlideOf(slides[lastSlide].step) : found;
}

function slideInAddress() {
    const [, step = 0, picture = 1] = /^#step=(\d+)(?:\.([1-9]\d*))?$/.exec(location.hash) ?? [];
    return firstSlideOf(Number(step)) + Number(picture) - 1;
}

function savePlace() {
    const { step } = slides[current];
    const picture = current - firstSlideOf(step) + 1;
    saver = clearTimeout(saver);
    if (slideInAddress() === current) return;
    history.replaceState(null, "", picture > 1 ? `#step=${step}.${picture}` : `#step=${step}`);
}

function show(target) {
    const [mustFollow, [left, top], room] = [isFollowing(), scrolled(), stage.offsetHeight];
    windTo(clamp(target, 0, lastSlide));
    const { heading, caption, step } = slides[current];
    byId("heading").textContent = heading;
    byId("caption").textContent = caption;
    byId("slider").value = current;
    byId("slider").setAttribute("aria-valuetext", heading);
    byId("step").value = step;
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", current === 0);
    for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", current === lastSlide);
    if (current > 0 && foldsByItself && isStacked()) byId("opening").open = false;
    if (drawBoards() || stage.offsetHeight !== room) {
        fit();
        stage.scrollTo(left, top);
    }
    settle(mustFollow);
    saver ??= setTimeout(savePlace, 400); // Browsers allow only so many changes of address.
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

// Space presses a button that was reached with Tab. A click leaves the focus on Play, so that Space then plays.
function onKey(event) {
    const { key, target } = event;
    if (key === "Enter" && target === byId("step")) return target.blur();
    const isOwnKey = key === " " ? target.matches("button, summary") : target === byId("step");
    if (!KEYS[key] || isOwnKey || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[KEYS[key]]();
}

function onClick({ detail, target }) {
    if (detail > 0 && target.matches("button, summary")) byId("play").focus({ preventScroll: true });
}

// A turned screen is a fresh start. Any other change of size leaves the viewer's scrolling alone.
let laidOutWidth = innerWidth;
function onResize() {
    isViewerSteering &&= innerWidth === laidOutWidth;
    laidOutWidth = innerWidth;
    byId("opening").open ||= !isStacked();
    fit();
    settle(!isViewerSteering);
}

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
Object.assign(byId("step"), { min: slides[0].step, max: slides[lastSlide].step });
byId("step").addEventListener("focus", ({ target }) => [setPlaying(false), target.select()]);
byId("step").addEventListener("change", ({ target }) => {
    goTo(target.value ? firstSlideOf(Number(target.value)) : current);
});
byId("slider").max = lastSlide;
byId("slider").addEventListener("input", ({ target }) => goTo(Number(target.value)));
byId("reveal").addEventListener("click", () => (foldsByItself = false));
byId("opening").addEventListener("toggle", onResize);
addEventListener("resize", onResize);
addEventListener("keydown", onKey);
addEventListener("click", onClick);
addEventListener("hashchange", () => goTo(slideInAddress()));
for (const kind of ["click", "keyup", "change"]) addEventListener(kind, savePlace);
buildLegend();
show(slideInAddress());
