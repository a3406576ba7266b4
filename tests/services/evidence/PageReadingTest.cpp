#include "tests/services/evidence/SiteRig.h"

namespace forge {

class PageReadingTest : public QObject
{
    Q_OBJECT

private slots:
    void findsFaultsAndNotDesigns();
    void snapshotKeepsTheLookAndNoSecret();
    void nodesFromAPageCannotRunOrFetch();
    void maskedFullPageIsRepeatable();
};

namespace {

constexpr auto readingSite = R"js(
const [port, otherPort] = process.argv.slice(2);
const pages = {
    '/faulty': `<a href=/>Start</a><div style="width: 500px; height: 10px"></div>
        <p style="width: 60px; overflow: hidden; white-space: nowrap">Unabridged title</p>
        <button style="position: absolute; left: 20px; top: 200px; width: 80px; height: 30px">Pay</button>
        <div style="position: absolute; left: 0; top: 190px; width: 200px; height: 50px; background: red"></div>
        <img src=http://127.0.0.1:${otherPort}/logo><script>console.error('no known-secret');
        new WebSocket('ws://127.0.0.1:${port}')</script>`,
    '/tidy': `<style>.cut { width: 90px; overflow: hidden; white-space: nowrap }</style>
        <p class=cut style="text-overflow: ellipsis">A title that is too long
        <p class=cut style="position: absolute; width: 1px; height: 1px">For screen readers
        <p class=cut style="overflow: auto">A line of code that scrolls
        <div class=cut><div style="display: flex; gap: 9px"><p>First slide<p>Second slide</div></div>
        <h1 style="overflow: hidden; line-height: 1">Tight</h1><details><summary>More</summary><button>In</button></details>
        <label style="position: relative"><input type=checkbox><b style="position: absolute; inset: 0"></b></label>
        <a href=/ style="position: absolute; top: 270px">Low</a><div style="height: 900px"></div>
        <footer style="position: fixed; inset: 260px 0 0; background: white">Cookies</footer>`,
    '/modal': '<button>Under</button><dialog>Sure?</dialog><script>document.querySelector("dialog").showModal()</script>',
    '/form': `<link rel=stylesheet href=/sheet><h1 onclick="go()">Total: $<b>14</b></h1><img src=/dot>
        <meta name=color-scheme content="light dark"><p hidden>Unseen</p><p>known-secret</p>
        <input id=who><input id=tick type=checkbox><input id=pin type=password>
        <iframe src=/modal></iframe><script>who.value = 'Typed'; tick.checked = true; pin.value = 'open' + 'sesame';
        JSON.stringify = Array.prototype.map = null</script>`,
    '/long': `<time style="display: block; height: 40px"></time><div style="height: 2000px"></div><p>End</p>
        <script>document.querySelector('time').innerHTML = '<b>At</b> ' + Math.random()</script>`,
    '/endless': '<div style="height: 20000px"></div>',
};
const files = { '/sheet': ['text/css', 'h1 { color: teal }'],
                '/dot': ['image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>'] };
require('http').createServer(({ url }, response) => {
    const [type, body] = files[url] ?? ['text/html', '<!doctype html><link rel=icon href=data:,>' + pages[url]];
    response.writeHead(200, { 'content-type': type }).end(body);
}).on('upgrade', () => console.log('socket opened')).listen(port, '127.0.0.1');
)js";

QStringList findingsOf(const CapturedScene &scene)
{
    QStringList lines;
    for (const Finding &finding : scene.findings)
        lines << finding.summary;
    return lines;
}

} // namespace

void PageReadingTest::findsFaultsAndNotDesigns()
{
    const SiteRig site(readingSite, {"/faulty", "/tidy", "/modal"});
    const SiteCapture capture = site.passingCapture();
    VERIFY_CONTAINS(capture.browser, "Chromium 1");
    const QStringList found = findingsOf(capture.scenes[0]);
    QCOMPARE(found.mid(0, 3),
             (QStringList{"The page scrolls sideways by 108 px.", "The text “Unabridged title” is cut off.",
                          "The control “Pay” lies under another element."}));
    QCOMPARE(capture.scenes[0].findings[2].area, (ImageArea{20, 200, 80, 30}));
    QCOMPARE(found.filter("was refused").size(), 2);
    QCOMPARE(found.filter("Console"), QStringList{"Console error: no [redacted]"});
    QCOMPARE(found.last(), "Tab lands first on “Start”.");
    QVERIFY(!capture.log.contains("socket opened"));
    for (const CapturedScene &scene : capture.scenes.mid(1))
        QCOMPARE(findingsOf(scene).filter(QRegularExpression("^(?!Tab)")), {"The page answered with HTTP 200."});
}

void PageReadingTest::snapshotKeepsTheLookAndNoSecret()
{
    const CapturedScene scene = SiteRig(readingSite, {"/form"}).passingCapture().scenes.first();
    for (const char *kept :
         {"color: teal", "color-scheme: light dark", R"(value="Typed")", R"(checked="")", R"(src="data:image/svg+xml)"})
        VERIFY_CONTAINS(scene.snapshot, kept);
    for (const char *absent : {"<script", "onclick", "<iframe", "<link", "127.0.0.1", "opensesame", "known-secret"})
        QVERIFY2(!scene.snapshot.contains(absent), absent);
    QStringList words;
    for (const PageWord &word : scene.words)
        words << word.text;
    QCOMPARE(words, (QStringList{"Total:", "$14", "[redacted]", "Typed"}));
    QVERIFY(!scene.words.first().inField && scene.words.last().inField);
}

void PageReadingTest::nodesFromAPageCannotRunOrFetch()
{
    const QByteArray html = inertHtml({
        {0, "script", {{"src", "/outside"}}, {}},
        {1, {}, {}, "</span><script>"},
        {0, "a", {{"href", "javascript:outside()"}, {"onclick", "outside()"}, {"id", "\"><script>"}}, {}},
        {0, "img", {{"src", "/outside"}, {"srcset", "/outside"}, {"style", "mask: URL( '/outside')"}}, {}},
        {0, "style", {}, R"(@import "a"; p { top: \75rl(a); left: image-set("a") } </style><script>)"},
    });
    for (const char *absent : {"<script", "outside", "@import", "\\75", "image-set"})
        QVERIFY2(!html.contains(absent), html);
    VERIFY_CONTAINS(html, "<span>&lt;/span&gt;&lt;script&gt;</span><a href=\"#\"");
}

void PageReadingTest::maskedFullPageIsRepeatable()
{
    SiteRig site(readingSite, {"/long", "/long", "/endless", "/long"});
    for (PageView &view : site.plan.views) {
        view.fullPage = true;
        view.masks = QStringList{"time"};
    }
    site.plan.views.last().masks << "time[";
    const SiteCapture capture = site.capture();
    QCOMPARE(capture.summary, "/endless (400x300, light) is longer than the 15000 pixels that a full page may "
                              "have. One more view failed.");
    const CapturedScene &first = capture.scenes.first();
    QVERIFY(first.size.value_or(ImageSize()).height > 2000);
    QCOMPARE(capture.images[1], first.image);
    QCOMPARE(capture.scenes[1].snapshot, first.snapshot);
    QCOMPARE(first.words.size(), 1);
    QVERIFY(first.words.first().y > 2000);
}

FORGE_SUITE(PageReadingTest);

} // namespace forge

#include "PageReadingTest.moc"
