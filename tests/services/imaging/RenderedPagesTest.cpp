#include "services/evidence/Capture.h"
#include "services/imaging/Folders.h"
#include "services/process/Process.h"
#include "services/system/Files.h"
#include "tests/rigs/Suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace forge {
namespace {

/// Draws each design, and each edit of it with and without noise. The browser's own layout gives truth.json.
constexpr auto rendererSource = R"js(
const [driver, executablePath, folder] = process.argv.slice(1);
const { chromium } = require(driver + '/node_modules/playwright-core');
const designs = {
    invoice: { font: '15px "DejaVu Serif", serif', ink: '#222', paper: '#fffdf7', panel: '#f1ead8', scale: 1,
               line: 20.3 },
    console: { font: '12px monospace', ink: '#c9d1d9', paper: '#0d1117', panel: '#161b22', scale: 1, sidebar: true },
    pale: { font: '11px sans-serif', ink: '#8a8f98', paper: '#ffffff', panel: '#f4f5f7', scale: 1 },
    retina: { font: '14px sans-serif', ink: '#10243e', paper: '#eef4fb', panel: '#d5e3f5', scale: 2, sidebar: true },
    slanted: { font: 'italic 15px serif', ink: '#ffd9a0', paper: '#2b1b3d', panel: '#43295e', scale: 1.5 },
    small: { font: 'italic 13px serif', ink: '#ffd9a0', paper: '#2b1b3d', panel: '#43295e', scale: 1.5, blind: true },
    joints: { font: '13px Inter', ink: '#c9d1d9', paper: '#0d1117', panel: '#161b22', scale: 1, sidebar: true },
    touching: { font: 'bold 12px Inter; letter-spacing: -0.04em', ink: '#222', paper: '#fff', panel: '#eee', scale: 2,
                line: 20.3 },
};
const words = 'harbour linen quartz meadow copper signal winter orchard velvet anchor ember willow filling'.split(' ');
let seed = 1;
const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
const phrase = (count) => Array.from({ length: count }, () => words[random(words.length)]).join(' ');
const repeat = (count, make) => Array.from({ length: count }, make).join('');
const text = (content) => `<span class=text>${content}</span>`;
const pageOf = ({ font, ink, paper, panel, sidebar, line = 20 }) => `<!doctype html><style>
    body { margin: 0; font: ${font}; line-height: ${line}px; color: ${ink}; background: ${paper}; display: flex }
    nav { width: 150px; padding: 10px; background: ${panel}; height: 480px } main { flex: 1; min-width: 0 }
    :root { --panel: ${panel} } main > * { margin: 0; padding: 6px 16px } h1 { font-size: 2em; line-height: 40px }
    .text { position: relative } .row { box-shadow: inset 0 -1px ${panel} } #panel, #block { background: ${panel} }
    #dot { float: right; width: 8px; height: 8px; margin: 6px; border-radius: 4px; background: #2da44e }
    #badge { float: right; width: 60px; height: 16px; margin-right: 40px; background: #d9480f }
    </style>${sidebar ? `<nav>${repeat(22, () => `<div>${text(phrase(2))}</div>`)}</nav>` : ''}<main>
    <h1>${text(phrase(3))}</h1><p><i id=dot></i>${text('Total: 1,4<span id=digit>3</span>0 in all')}</p>
    <p id=panel>${text(phrase(5))}</p><p id=prose>${text(phrase(24))}</p>
    <p><i id=badge></i>${text(`<span id=word>${phrase(1)}</span>`)}</p>
    ${repeat(18, (_, row) => `<p class=row id=row${row}>${text(`${random(90000)} ${phrase(2 + random(4))}`)}</p>`)}`;

// These run in the page, and give the element that changed.
const edits = {
    digit: () => Object.assign(digit, { textContent: '8' }),
    faint: () => ((panel.style.background = 'color-mix(in srgb, var(--panel) 98%, currentColor)'), panel),
    dot: () => ((dot.style.visibility = 'hidden'), dot),
    recoloured: () => ((word.style.color = '#c2410c'), word),
    inserted: () => (prose.insertAdjacentHTML('beforebegin', '<p id=block>Closed on Friday<br>Back soon</p>'), block),
    fraction: () => (prose.insertAdjacentHTML('beforebegin', '<p id=block style=height:28.7px>Closed</p>'), block),
    removed: () => ((row2.style.display = 'none'), row2),
};
const noises = { across: 'left: 0.3px', half: 'left: -0.5px', down: 'left: 0.2px; top: 0.6px' };

(async () => {
    const browser = await chromium.launch({ executablePath });
    const truth = {};
    for (const [name, design] of Object.entries(designs)) {
        const { scale } = design;
        const page = await browser.newPage({ viewport: { width: 720, height: 500 }, deviceScaleFactor: scale });
        const html = pageOf(design);
        const boxOf = async (element) => {
            const box = await element.boundingBox();
            return box && Object.fromEntries(Object.entries(box).map(([side, length]) => [side, length * scale]));
        };
        const draw = async (variant, noise, edit) => {
            await page.setContent(`${html}<style>.text { ${noise} }</style>`);
            const removed = await boxOf(page.locator('#row2'));
            const rects = edit ? [(await boxOf(await page.evaluateHandle(edits[edit]))) ?? removed] : [];
            const after = `${name}-${variant}.png`;
            await page.screenshot({ path: `${folder}/${after}` });
            const kind = { inserted: 'inserted', fraction: 'inserted', removed: 'removed' }[edit] ?? 'changed';
            return { before: `${name}-base.png`, after, verdict: edit ? 'changed' : 'noise', rects, kind };
        };
        await draw('base', '');
        for (const [variant, noise] of Object.entries(noises)) {
            // Lines jump by a whole CSS pixel, and type this small does not show that the screen is dense.
            if (variant !== 'down' || !design.blind) truth[`${name}-${variant}`] = await draw(variant, noise);
        }
        for (const edit of Object.keys(edits)) truth[`${name}-${edit}`] = await draw(edit, noises.across, edit);
    }
    // Each digit becomes each other one, in small type and under noise.
    const page = await browser.newPage({ viewport: { width: 600, height: 300 } });
    for (const font of ['10px sans-serif', '11px monospace', 'italic 12px serif', '13px Inter']) {
        for (const side of ['before', 'after']) {
            await page.setContent(repeat(100, (_, cell) => {
                const [row, column] = [Math.floor(cell / 10), cell % 10];
                const [digit, jitter] = side === 'before' ? [row, 0] : [column, 0.4];
                const place = `top: ${5 + row * 29}px; left: ${5 + column * 59 + jitter}px`;
                return `<div style="position: absolute; font: ${font}; ${place}">14${digit}07</div>`;
            }));
            await page.screenshot({ path: `${folder}/${font} ${side}.png` });
        }
        truth[font] = { before: `${font} before.png`, after: `${font} after.png`, verdict: 'changed', count: 90 };
    }
    await browser.close();
    require('fs').writeFileSync(`${folder}/truth.json`, JSON.stringify(truth));
})();
)js";

/// Blank if the regions are the true rectangles, give or take the blank rim of a line of text.
QString faultOf(const Comparison &found, const QJsonObject &truth)
{
    const QJsonArray rects = truth["rects"].toArray();
    if (wireName(found.verdict) != truth["verdict"].toString() ||
        found.regions.size() != truth["count"].toInteger(rects.size()))
        return QString("%1, with %2 regions").arg(wireName(found.verdict)).arg(found.regions.size());
    for (qsizetype index = 0; index < rects.size(); ++index) {
        const QJsonValue rect = rects[index];
        const QRect expected =
            QRectF(rect["x"].toDouble(), rect["y"].toDouble(), rect["width"].toDouble(), rect["height"].toDouble())
                .toAlignedRect();
        const ImageRegion &region = found.regions[index];
        const QMargins rim = QMargins() + std::max(3, std::min(expected.height(), 64) / 2);
        const bool fits = (expected + rim).contains(region.rect()) && (region.rect() + rim).contains(expected);
        if (!fits || wireName(region.kind) != truth["kind"].toString(wireName(region.kind)))
            return wireName(region.kind) + ' ' + QDebug::toString(region.rect()) + " for " + QDebug::toString(expected);
    }
    return {};
}

void checkAgainstTruth(const QDir &folder)
{
    const QJsonObject pairs = QJsonDocument::fromJson(must(readFile(folder.filePath("truth.json"), 1 << 20))).object();
    QVERIFY(!pairs.isEmpty());
    QStringList faults;
    for (const QString &name : pairs.keys()) {
        const QJsonObject truth = pairs[name].toObject();
        const Comparison found =
            must(compareFiles(folder.filePath(truth["before"].toString()), folder.filePath(truth["after"].toString())));
        if (const QString fault = faultOf(found, truth); !fault.isEmpty())
            faults << name + ": " + fault;
    }
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
}

} // namespace

class RenderedPagesTest : public QObject
{
    Q_OBJECT

private slots:
    static void referencePairsGetTheirTruth()
    {
        if (qEnvironmentVariableIsEmpty("FORGE_TEST_DATA"))
            QSKIP("FORGE_TEST_DATA is not set");
        checkAgainstTruth(qEnvironmentVariable("FORGE_TEST_DATA") + "/screenshots");
    }

    static void pagesDrawnByChromiumGetTheirTruth()
    {
        const QTemporaryDir folder;
        const BrowserKit kit = must(findBrowserKit());
        const Finished drawn =
            must(runProcess({.argv = {kit.node, "-e", rendererSource, kit.driver, kit.chromium, folder.path()},
                             .directory = folder.path(),
                             .environment = QProcessEnvironment::systemEnvironment()}));
        QVERIFY2(drawn.succeeded(), qPrintable(drawn.complaint()));
        checkAgainstTruth(folder.path());
    }
};

FORGE_SUITE(RenderedPagesTest);

} // namespace forge

#include "RenderedPagesTest.moc"
