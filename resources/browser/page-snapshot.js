import { holdsPassword, isMasked } from './page-survey.js';

/** @typedef {import('./messages.js').PageNode} PageNode */

/**
 * @param {CSSStyleSheet | null} sheet
 * @returns {string} Its rules as they are now, with its imports, and with absolute addresses.
 */
export function sheetText(sheet) {
    if (!sheet || sheet.disabled || (sheet.href && new URL(sheet.href).origin !== location.origin)) return '';
    let rules;
    try {
        rules = [...sheet.cssRules];
    } catch {
        // The rules of a sheet that failed to load cannot be read.
        return '';
    }
    const text = rules.map((rule) => (rule instanceof CSSImportRule ? sheetText(rule.styleSheet) : rule.cssText));
    const css = withAbsoluteAddresses(text.join('\n'), sheet.href ?? document.baseURI);
    return sheet.media.length > 0 ? `@media ${sheet.media.mediaText} {\n${css}\n}` : css;
}

/**
 * @param {string} css
 * @param {string} base
 */
export function withAbsoluteAddresses(css, base) {
    return css.replace(/url\("(?!#|data:)([^"]*)"\)/g, (_all, path) => {
        return URL.canParse(path, base) ? `url("${new URL(path, base)}")` : 'none';
    });
}

/**
 * @param {Element} element
 * @returns {Map<string, string>} Its attributes, with what has been typed and ticked.
 */
export function presentAttributes(element) {
    const all = new Map([...element.attributes].map(({ name, value }) => [name.toLowerCase(), value]));
    /** @type {(name: string, isSet: boolean) => unknown} */
    const flag = (name, isSet) => (isSet ? all.set(name, '') : all.delete(name));
    if (element instanceof HTMLInputElement) {
        flag('checked', element.checked);
        if (element.value) all.set('value', element.value);
        if (!element.value || element.type === 'hidden' || holdsPassword(element)) all.delete('value');
    }
    if (element instanceof HTMLOptionElement) flag('selected', element.selected);
    if (element instanceof HTMLImageElement) all.set('src', element.currentSrc);
    if (all.has('style') && element instanceof HTMLElement) {
        all.set('style', withAbsoluteAddresses(element.style.cssText, document.baseURI));
    }
    return all;
}

/**
 * @param {Element} element
 * @param {number} depth
 * @returns {PageNode} A grey box of the same size.
 */
export function placeholderFor(element, depth) {
    const { width, height } = element.getBoundingClientRect();
    const { display, position, inset, margin } = getComputedStyle(element);
    const value =
        `display: ${display === 'inline' ? 'inline-block' : display}; position: ${position}; inset: ${inset}; ` +
        `margin: ${margin}; box-sizing: border-box; width: ${width}px; height: ${height}px; background: #808080`;
    // A table would throw out any other element.
    const tag = element.matches('td, th, tr, tbody, thead, tfoot') ? element.localName : 'span';
    return { depth, tag, attributes: [{ name: 'style', value }] };
}

/**
 * Lists the page's nodes. Forge writes the HTML, and decides what may be in it.
 * @param {string[]} masks
 * @param {number} room In characters. What does not fit is left out.
 * @returns {PageNode[]}
 */
export function listNodes(masks, room) {
    /** @type {PageNode[]} */
    const nodes = [];
    /** @type {(node: PageNode) => void} */
    const add = (node) => {
        room -= JSON.stringify(node).length;
        if (room >= 0) nodes.push(node);
    };
    /** @type {(sheet: CSSStyleSheet | null, depth: number) => void} */
    const addSheet = (sheet, depth) => {
        const text = sheetText(sheet);
        if (text && text.length < room * 0.75) add({ depth, tag: 'style', text });
    };
    /** @type {(node: Node, depth: number) => void} */
    const visit = (node, depth) => {
        if (node instanceof Text) return add({ depth, text: node.data });
        if (room < 0 || !(node instanceof Element)) return;
        if (node.matches('style, link')) return addSheet(/** @type {HTMLStyleElement} */ (node).sheet, depth);
        if (node.matches('meta[name=color-scheme i]')) {
            const schemes = node.getAttribute('content')?.replace(/[^\w\s-]/g, '');
            return add({ depth, tag: 'style', text: `:where(:root) { color-scheme: ${schemes} }` });
        }
        if (node.matches('script, noscript, template, meta, base, source')) return;
        if (isMasked(node, masks) || node.matches('iframe, frame, object, embed, video, audio, canvas')) {
            return add(placeholderFor(node, depth));
        }
        const attributes = [...presentAttributes(node)].map(([name, value]) => ({ name, value }));
        add({ depth, tag: node.localName.toLowerCase(), attributes });
        if (node instanceof HTMLTextAreaElement) return add({ depth: depth + 1, text: node.value });
        if (node.shadowRoot) {
            const modes = ['shadowroot', 'shadowrootmode'].map((name) => ({ name, value: 'open' }));
            add({ depth: depth + 1, tag: 'template', attributes: modes });
            for (const child of node.shadowRoot.childNodes) visit(child, depth + 2);
            for (const sheet of node.shadowRoot.adoptedStyleSheets) addSheet(sheet, depth + 2);
        }
        for (const child of node.childNodes) visit(child, depth + 1);
        if (node === document.head) for (const sheet of document.adoptedStyleSheets) addSheet(sheet, depth + 1);
    };
    visit(document.documentElement, 0);
    return nodes;
}
