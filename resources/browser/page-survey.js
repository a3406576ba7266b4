// The page-*.js files run inside the page. reading.js sends their exported functions there as source text, so those
// can use one another and nothing else of these files.

/**
 * A rectangle in the coordinates of the window.
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 */

/**
 * How much of an element can show.
 * @typedef {object} Clip
 * @property {Box} shown What all the boxes around it leave of the picture.
 * @property {Element} [cutter] The nearest of them that cannot be scrolled, unless one that can is nearer.
 */

/**
 * @typedef {object} Survey
 * @property {Box} picture
 * @property {{element: Element, clip: Clip}[]} elements Those that are drawn and not masked.
 * @property {{text: string, box: Box, source: Node, clip: Clip, block: number}[]} words Also those out of sight.
 */

/**
 * @param {Box} one
 * @param {Box} other
 * @returns {Box}
 */
export function overlap(one, other) {
    return {
        left: Math.max(one.left, other.left),
        top: Math.max(one.top, other.top),
        right: Math.min(one.right, other.right),
        bottom: Math.min(one.bottom, other.bottom),
    };
}

/**
 * @param {Box} box
 * @param {Box} shown
 */
export function showsMiddle(box, shown) {
    const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
    return x > shown.left && x < shown.right && y > shown.top && y < shown.bottom;
}

/**
 * @param {Box} box
 * @param {Box} picture
 * @returns {import('./messages.js').Area}
 */
export function areaOf(box, picture) {
    const { left, top, right, bottom } = overlap(box, picture);
    const [x, y] = [Math.round(left - picture.left), Math.round(top - picture.top)];
    return { x, y, width: Math.max(0, Math.round(right - left)), height: Math.max(0, Math.round(bottom - top)) };
}

/**
 * @param {boolean} fullPage
 * @returns {Box}
 */
export function pictureBox(fullPage) {
    if (!fullPage) return { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const height = Math.max(innerHeight, document.scrollingElement?.scrollHeight ?? 0);
    return { left: -scrollX, top: -scrollY, right: innerWidth - scrollX, bottom: height - scrollY };
}

/**
 * Cuts at a space, so that no secret is left in a part too short for Forge to recognise.
 * @param {string} text
 */
export function brief(text) {
    const line = text.replace(/\s+/g, ' ').trim();
    return line.length > 2000 ? line.slice(0, line.lastIndexOf(' ', 2000) + 1) + '…' : line;
}

/**
 * @param {Element} element
 * @param {string[]} masks
 */
export function isMasked(element, masks) {
    return masks.some((mask) => element.matches(mask));
}

/**
 * @param {Element} element
 * @returns {element is HTMLInputElement}
 */
export function holdsPassword(element) {
    // The second is a password that a "show" button has revealed.
    return element.matches('input[type=password i], input[autocomplete*=password i]');
}

/**
 * @param {Element} element
 * @returns {string | undefined} The text that a form control draws by itself.
 */
export function controlText(element) {
    if (holdsPassword(element)) return '';
    if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => label).join(' ');
    if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)) return undefined;
    return /^(checkbox|radio|range|color|file|image)$/.test(element.type) ? '' : element.value || element.placeholder;
}

/**
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 * @param {Clip} outer
 * @returns {Clip} For its content.
 */
export function clipWithin(element, style, outer) {
    const isWindow = element === document.documentElement || element === document.body;
    if (isWindow || style.overflow === 'visible' || /^(inline|contents)$/.test(style.display)) return outer;
    const scrolls = /auto|scroll/.test(style.overflow);
    return { shown: overlap(outer.shown, element.getBoundingClientRect()), cutter: scrolls ? undefined : element };
}

/**
 * Walks what is drawn, through open shadow roots.
 * @param {import('./messages.js').View} view
 * @returns {Survey}
 */
export function surveyPage({ full_page: fullPage, masks }) {
    const mostItems = 50_000;
    /** @type {Survey} */
    const survey = { picture: pictureBox(fullPage), elements: [], words: [] };
    const range = document.createRange();
    let wordIsOpen = false;
    let block = 0;

    /** @type {(source: Text, clip: Clip) => void} */
    const addWords = (source, clip) => {
        for (const { 0: text, index = 0 } of source.data.matchAll(/\S+/g)) {
            if (survey.words.length >= mostItems) return;
            range.setStart(source, index);
            range.setEnd(source, index + text.length);
            const { left, top, right, bottom, width } = range.getBoundingClientRect();
            const last = survey.words.at(-1);
            // Frameworks write "$" and "14" as two nodes.
            if (last && wordIsOpen && index === 0 && Math.abs(last.box.right - left) < 1 && top < last.box.bottom) {
                last.text += text;
                last.box.right = right;
            } else if (width > 0) {
                survey.words.push({ text, box: { left, top, right, bottom }, source, clip, block });
            }
        }
        wordIsOpen = /\S$/.test(source.data);
    };

    /** @type {(element: Element, inFlow: Clip, positioned: Clip) => void} */
    const visit = (element, inFlow, positioned) => {
        const style = getComputedStyle(element);
        const isDrawn = style.display === 'contents' || element.checkVisibility({ checkOpacity: true });
        if (!isDrawn || isMasked(element, masks) || survey.elements.length >= mostItems) return;
        let clip = style.position === 'absolute' ? positioned : inFlow;
        if (style.position === 'fixed') clip = { shown: survey.picture };
        const inner = clipWithin(element, style, clip);
        const isVisible = style.visibility === 'visible';
        if (isVisible) survey.elements.push({ element, clip });

        const text = controlText(element);
        if (text && isVisible) {
            survey.words.push({ text, box: element.getBoundingClientRect(), source: element, clip, block: ++block });
        }
        const isBlock = !/^(inline|contents)$/.test(style.display);
        if (isBlock) ++block;
        if (text !== undefined) return;
        const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
        const showsText = isVisible && !element.matches('details:not([open])');
        for (const child of assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes) {
            if (child instanceof Element) visit(child, inner, style.position === 'static' ? positioned : inner);
            else if (child instanceof Text && showsText) addWords(child, inner);
        }
        if (isBlock) ++block;
    };
    visit(document.documentElement, { shown: survey.picture }, { shown: survey.picture });
    return survey;
}
