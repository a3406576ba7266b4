#include "ui/snapshots/InertView.h"

#include "ui/snapshots/InertEngine.h"
#include "ui/snapshots/Restyling.h"
#include "ui/theme/Drawing.h"
#include "ui/widgets/Background.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layout.h"

#include <QCoreApplication>
#include <QDir>
#include <QPluginLoader>

#include <unistd.h>

namespace forge {
namespace {

/// It is asked for once a process.
bool &mayGoUnsandboxed()
{
    static bool agreed = false;
    return agreed;
}

} // namespace

QString InertView::installedPlugin()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/forge/forge-webengine.so");
}

InertView::InertView(QString plugin) : m_plugin(std::move(plugin))
{
    setAccessibleName(tr("Retained page"));
    setFocusPolicy(Qt::ClickFocus);
    m_frame->setFrameShape(QFrame::NoFrame);
    m_frame->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_frame->setFocusPolicy(Qt::NoFocus);
    m_frame->viewport()->setAutoFillBackground(false);
    setLayout(column({m_pane}, 0, {1, 1, 1, 1}));
}

void InertView::display(const RetainedPage &page)
{
    if (page.html.size() > mostBytes)
        return showProblem(tr("This page is too large to show"), tr("The limit is %1 MiB.").arg(mostBytes >> 20));
    if (!m_browser && !startBrowser(page))
        return;
    m_top = page.top.value_or(m_ready ? m_browser->scrollTop() : m_top);
    m_viewport = page.viewport;
    m_ready = false;
    const auto restyle = [page] { return restyled(page.html, page.theme); };
    inBackground(this, restyle, [this, number = ++m_newestPage](const QByteArray &html) {
        if (number == m_newestPage)
            load(html);
    });
}

bool InertView::startBrowser(const RetainedPage &page)
{
    QPluginLoader loader(m_plugin);
    if (!loader.load()) {
        const QString cause = QFile::exists(m_plugin) ? loader.errorString() : tr("There is no file %1.").arg(m_plugin);
        showProblem(tr("This needs Forge's WebEngine plugin"),
                    tr("The plugin uses Qt WebEngine, which on Debian is the package libqt6webenginewidgets6. "
                       "Everything else works without it.") +
                        "\n\n" + cause);
        return false;
    }
    if (geteuid() == 0 && !mayGoUnsandboxed()) {
        const auto goOn = [this, page] {
            mayGoUnsandboxed() = true;
            setFocus();
            display(page);
        };
        QWidget *consent = button(tr("Show it without a sandbox"), this, goOn);
        showProblem(tr("WebEngine has no sandbox for root"),
                    tr("Scripts and requests stay off, but a page made to exploit a flaw in WebEngine would act as "
                       "root. Run the studio as an ordinary user, or go on if you trust where this page came from."),
                    {consent});
        if (window()->focusWidget() == this)
            consent->setFocus();
        return false;
    }
    m_browser = qobject_cast<InertEngine *>(loader.instance())->createBrowser();
    m_frame->setWidget(m_browser);
    return true;
}

void InertView::load(const QByteArray &html)
{
    m_pane->showContent();
    fit();
    m_browser->load(html, [this, number = m_newestPage](bool drawn) {
        if (number != m_newestPage)
            return;
        if (!drawn)
            return showProblem(tr("This page could not be drawn"), tr("WebEngine gave up on it."));
        m_ready = true;
        m_browser->scrollTo(m_top);
        if (window()->focusWidget() == this)
            m_browser->setFocus();
        emit changed();
    });
}

void InertView::showProblem(const QString &title, const QString &text, const QList<QWidget *> &buttons)
{
    ++m_newestPage;
    m_ready = false;
    // The page that goes may have the keyboard.
    if (isAncestorOf(window()->focusWidget()))
        setFocus();
    m_pane->showEmpty("code-slash", title, text, buttons);
    update();
    emit changed();
}

void InertView::setFitted(bool fitted)
{
    m_fitted = fitted;
    fit();
}

void InertView::scrollTo(int top)
{
    m_top = top;
    if (m_ready)
        m_browser->scrollTo(top);
}

void InertView::fit()
{
    if (!m_browser)
        return;
    const QSize viewport = m_viewport.isEmpty() ? room().size() : m_viewport.boundedTo({4096, 4096});
    const QSize fitting = viewport.scaled(room().size().boundedTo(viewport), Qt::KeepAspectRatio);
    const QSize shown = m_fitted ? fitting.expandedTo((viewport + QSize(4, 4)) / 4) : viewport;
    // A hair wider, since a width that is rounded to just under the viewport's would miss a breakpoint.
    m_zoom = shown == viewport ? 1 : std::max(0.25, shown.width() / (viewport.width() + 0.25));
    m_browser->setFixedSize(shown);
    m_browser->setZoom(m_zoom);
    update();
    emit changed();
}

void InertView::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_browser || !m_browser->isVisible())
        return;
    QPainter painter(this);
    const QRect page = QRect(m_browser->mapTo(this, QPoint()), m_browser->size()) & room();
    drawBox(painter, page.adjusted(-1, -1, 1, 1), Qt::transparent, color(Hue::Divider), 0);
}

void InertView::resizeEvent(QResizeEvent * /*event*/)
{
    fit();
}

} // namespace forge
