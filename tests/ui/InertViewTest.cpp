#include "tests/rigs/PeerRig.h"
#include "tests/rigs/Suite.h"
#include "tests/ui/InertRig.h"
#include "ui/snapshots/InertEngine.h"
#include "ui/snapshots/Restyling.h"

#include <QApplication>
#include <QLabel>
#include <QTemporaryDir>
#include <QWheelEvent>

namespace forge {

class InertViewTest : public QObject
{
    Q_OBJECT

private slots:
    void aPageRunsNothingAndReachesNothing();
    void aLargePageIsLaidOutForItsViewportAndTheme();
    void theNextPageOpensWhereTheLastWasScrolledTo();
    void withoutThePluginItSaysWhatIsMissing();
    void newerCssIsPutInOlderWords();
};

namespace {

/// Each row is 40 px of something to click. What is left of the view is green until a script or a file changes it.
constexpr auto busyPage = R"html(
<meta http-equiv=refresh content="0; url=%1/refresh">
<link rel=preconnect href="%1"><link rel=dns-prefetch href="%1"><link rel=prefetch href="%1/prefetch">
<link rel=preload as=image href="%1/preload"><link rel=icon href="%1/icon">
<style>@import "%1/import"; @font-face { font-family: far; src: url(%1/font) }
  html { background: lime url(%1/ground); font-family: far } body, form { margin: 0 }
  a, button { display: block; height: 40px; width: 100px } a:hover { cursor: url(%1/cursor), auto }</style>
<link rel=stylesheet href="%1/sheet"><link rel=stylesheet href="%2">
<body onload="document.documentElement.style.background = 'red'">
<a href="%1/link" ping="%1/ping">link</a><a href="%1/popup" target=_blank>pop-up</a>
<a href="%1/download" download>download</a><a href="data:text/html,<body bgcolor=red>">data</a>
<a href="javascript:document.documentElement.style.background = 'red'; void 0">script</a>
<form action="%1/form" method=post><button>form</button></form>
<div style="width: 100px; overflow: hidden; height: 40px">
<img src="%1/image" onerror="document.documentElement.style.background = 'red'"><iframe src="%1/frame"></iframe>
<iframe srcdoc="<img src='%1/inner'>"></iframe><object data="%1/object"></object><video src="%1/video"></video></div>
<script src="%1/script"></script>
<script>document.documentElement.style.background = 'red'; fetch('%1/fetch'); open('%1/open')</script>)html";

qsizetype windowsInSight()
{
    return std::ranges::count_if(QApplication::topLevelWidgets(), &QWidget::isVisible);
}

void showAt(InertView &view, const QSize &size, const RetainedPage &page)
{
    view.resize(size);
    view.show();
    view.display(page);
}

} // namespace

void InertViewTest::aPageRunsNothingAndReachesNothing()
{
    const PeerRig server([](PeerSocket socket) { socket.answer(200, socket.readRequest()); });
    const QTemporaryDir folder;
    QFile sheet(folder.filePath("local.css"));
    QVERIFY(sheet.open(QIODevice::WriteOnly) && sheet.write("html { background: red }") > 0 && sheet.flush());

    InertView view;
    showAt(view, {400, 300}, {QString(busyPage).arg(server.url(), "file://" + sheet.fileName()).toUtf8()});
    QVERIFY(awaitRetainedPage(view));
    QTRY_COMPARE(colourIn(view, {300, 150}), QColor(Qt::green));
    const qsizetype windows = windowsInSight();
    for (int row = 0; row < 6; ++row) {
        for (const Qt::MouseButton button : {Qt::LeftButton, Qt::MiddleButton}) {
            QTest::mouseClick(view.windowHandle(), button, {}, {20, 40 * row + 10});
            QTest::qWait(150);
        }
    }
    QCOMPARE(colourIn(view, {300, 150}), QColor(Qt::green));
    QCOMPARE(windowsInSight(), windows);

    // That a click reaches the page shows that those above did. This page's turn also comes after all of theirs.
    view.display({"<style>html { background: blue } input { width: 99px; height: 99px } "
                  ":checked + p { position: fixed; inset: 0; background: yellow }</style><input type=checkbox><p>"});
    QVERIFY(awaitRetainedPage(view));
    QTRY_COMPARE(colourIn(view, {300, 150}), QColor(Qt::blue));
    QTest::mouseClick(view.windowHandle(), Qt::LeftButton, {}, {50, 50});
    QTRY_COMPARE(colourIn(view, {300, 150}), QColor(Qt::yellow));
    QCOMPARE(server.connections(), 0);
    QVERIFY(!qEnvironmentVariableIsSet("QTWEBENGINE_CHROMIUM_FLAGS"));
}

void InertViewTest::aLargePageIsLaidOutForItsViewportAndTheme()
{
    const QByteArray html = "<!--" + QByteArray(6 << 20, 'x') + "--><style>" +
                            "@media (min-width: 1280px) and (max-width: 1281px) { html { background: blue } "
                            "@media (prefers-color-scheme: dark) { html { background: yellow } } }</style>";
    InertView view;
    showAt(view, {533, 400}, {html, {1280, 720}});
    QVERIFY(awaitRetainedPage(view));
    QTRY_COMPARE(colourIn(view, {266, 290}), QColor(Qt::blue));
    QVERIFY(colourIn(view, {266, 310}) != Qt::blue);

    QWheelEvent zoom({50, 50}, {50, 50}, {}, {0, 480}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(view.childAt(50, 50), &zoom);
    QTest::qWait(500);
    QCOMPARE(colourIn(view, {266, 290}), QColor(Qt::blue));

    view.display({html, {1280, 720}, ColorScheme::Dark});
    QTRY_COMPARE_WITH_TIMEOUT(colourIn(view, {266, 290}), QColor(Qt::yellow), 30'000);
    view.setFitted(false);
    QTRY_COMPARE(colourIn(view, {266, 310}), QColor(Qt::yellow));
}

void InertViewTest::theNextPageOpensWhereTheLastWasScrolledTo()
{
    const auto pageIn = [](const QByteArray &colour) {
        return "<body style='margin: 0; height: 9000px'><div style='margin-top: 5000px; height: 40px; background: " +
               colour + "'>";
    };
    InertView view;
    showAt(view, {400, 300}, {pageIn("blue"), {800, 600}, ColorScheme::Light, 4800});
    QVERIFY(awaitRetainedPage(view));
    QTRY_COMPARE(colourIn(view, {200, 110}), QColor(Qt::blue));
    view.display({pageIn("yellow"), {800, 600}});
    QVERIFY(awaitRetainedPage(view));
    QTRY_COMPARE(colourIn(view, {200, 110}), QColor(Qt::yellow));

    // It follows the operator's scrolling, in the page's own pixels. The page is 14,000 high.
    QTest::mouseClick(view.windowHandle(), Qt::LeftButton, {}, {200, 20});
    QTRY_VERIFY(view.isAncestorOf(view.focusWidget()));
    QTest::keyClick(view.focusWidget(), Qt::Key_Home);
    const auto *browser = static_cast<InertBrowser *>(view.findChild<QScrollArea *>()->widget());
    QTRY_COMPARE(browser->scrollTop(), 0);
    QTest::keyClick(view.focusWidget(), Qt::Key_End);
    QTRY_VERIFY(browser->scrollTop() > 13'000);
    QCOMPARE_LT(browser->scrollTop(), 13'500);
}

void InertViewTest::withoutThePluginItSaysWhatIsMissing()
{
    InertView view("/nowhere/forge-webengine.so");
    showAt(view, {400, 300}, {"<p>Hello"});
    QStringList texts;
    for (const QLabel *label : view.findChildren<QLabel *>())
        texts << label->text();
    QVERIFY(texts.contains("This needs Forge's WebEngine plugin"));
    QVERIFY(texts.join(' ').contains("There is no file /nowhere/forge-webengine.so."));
    QVERIFY(!view.isReady());
}

void InertViewTest::newerCssIsPutInOlderWords()
{
    const auto inDark = [](const QByteArray &css) {
        return restyled("<style>" + css + "</style>", ColorScheme::Dark).sliced(7).chopped(8);
    };
    QCOMPARE(inDark("color-scheme: light dark"), "color-scheme: dark");
    QCOMPARE(inDark("color: light-dark(rgb(1, 2, 3),var(--ink));"), "color: var(--ink);");
    QCOMPARE(inDark("oklch(62.796% 0.25768 29.234 / 50%)"), "rgb(255 0 0 / 50%)");
    QCOMPARE(inDark("(width >= 40rem) and (width < 900px)"), "(min-width: 40rem) and (max-width: calc(900px - 0.5px))");
    QCOMPARE(inDark("height: 100dvh;"), "height: 100vh;");
    const QByteArray prose = "<style></style><code>(prefers-color-scheme: dark)</code>";
    QCOMPARE(restyled(prose, ColorScheme::Dark), prose);
}

FORGE_SUITE(InertViewTest);

} // namespace forge

#include "InertViewTest.moc"
