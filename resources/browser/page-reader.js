import { findCoveredControls, findCutText, findSidewaysScroll } from './page-findings.js';
import { listNodes } from './page-snapshot.js';
import { areaOf, brief, showsMiddle, surveyPage } from './page-survey.js';

/** @typedef {import('./messages.js').View} View */

/**
 * @param {Document | ShadowRoot} root
 * @returns {(Document | ShadowRoot)[]} It, and the open shadow roots beneath it.
 */
export function rootsUnder(root) {
    const inner = [...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => shadowRoot ?? []);
    return [root, ...inner.flatMap(rootsUnder)];
}

/**
 * Loads what waits to be scrolled to, and turns masked elements flat grey. A box painted over them would also hide a
 * dialog that lies above.
 * @param {View} view
 * @returns {string | undefined} A mask that is not a selector.
 */
export function preparePage({ full_page: fullPage, masks }) {
    if (fullPage) for (const image of document.images) image.loading = 'eager';
    if (masks.length === 0) return undefined;
    const wrong = masks.find((mask) => {
        try {
            document.querySelector(mask);
            return false;
        } catch {
            return true;
        }
    });
    if (wrong) return wrong;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`@layer forge-masks {
        :is(${masks}) { background: gray !important; filter: contrast(0) !important; text-shadow: none !important;
            -webkit-text-fill-color: transparent !important; }
        :is(${masks}) * { opacity: 0 !important; } }`);
    for (const root of rootsUnder(document)) root.adoptedStyleSheets.push(sheet);
    return undefined;
}

/**
 * @param {View} view
 * @returns {string[]} The masks that match an element.
 */
export function findMasksInUse({ masks }) {
    const roots = rootsUnder(document);
    return masks.filter((mask) => roots.some((root) => root.querySelector(mask)));
}

/**
 * Takes the masks off again, and reads the page as its picture shows it.
 * @param {View} view
 * @returns {import('./messages.js').Reading & {scroll: {x: number, y: number}}}
 */
export function readPage(view) {
    const [mostWords, mostOfAKind, mostCharacters] = [10_000, 10, 3_000_000];
    /** @type {(sheet: CSSStyleSheet) => boolean} */
    const isOwn = ({ cssRules: [rule] }) => !(rule instanceof CSSLayerBlockRule && rule.name === 'forge-masks');
    for (const root of rootsUnder(document)) {
        if (view.masks.length > 0) root.adoptedStyleSheets = root.adoptedStyleSheets.filter(isOwn);
        // Playwright stops the endless ones only while it shoots.
        for (const animation of root.getAnimations()) {
            if (animation.effect?.getComputedTiming().endTime === Infinity) animation.cancel();
        }
    }
    const survey = surveyPage(view);
    const findings = [findSidewaysScroll(survey), findCutText(survey), findCoveredControls(survey, view.masks)];
    return {
        nodes: listNodes(view.masks, mostCharacters),
        words: survey.words
            .filter(({ box, clip }) => showsMiddle(box, clip.shown) && clip.shown.right - clip.shown.left > 1)
            .slice(0, mostWords)
            .map(({ text, box, block, source }) => ({
                ...areaOf(box, survey.picture),
                text: brief(text),
                block,
                in_field: source instanceof Element,
            })),
        findings: findings.flatMap((ofAKind) => ofAKind.slice(0, mostOfAKind)),
        scroll: { x: scrollX, y: scrollY },
    };
}
