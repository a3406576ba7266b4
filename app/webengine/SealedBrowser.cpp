#include "app/webengine/SealedBrowser.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QWebEngineLoadingInfo>
#include <QWebEnginePage>
#include <QWebEngineProfile>
#include <QWebEngineScript>
#include <QWebEngineSettings>
#include <QWebEngineUrlRequestInterceptor>
#include <QWebEngineUrlRequestJob>
#include <QWebEngineUrlSchemeHandler>
#include <QWebEngineView>
#include <QWheelEvent>

namespace forge {

struct SealedBrowser::Served {
    QUrl address;
    QByteArray html;
};

namespace {

using Served = SealedBrowser::Served;

/// It stands before the document, whose own policies can only add to it.
constexpr auto preamble = "<!doctype html><meta http-equiv=Content-Security-Policy content=\"default-src 'none'; "
                          "style-src 'unsafe-inline'; img-src data:; font-src data:; form-action 'none'\">";

class DocumentServer : public QWebEngineUrlSchemeHandler
{
public:
    DocumentServer(const Served &served, QObject *parent) : QWebEngineUrlSchemeHandler(parent), m_served(served) {}

    void requestStarted(QWebEngineUrlRequestJob *job) override
    {
        if (job->requestUrl() != m_served.address)
            return job->fail(QWebEngineUrlRequestJob::RequestDenied);
        auto *body = new QBuffer;
        body->setData(m_served.html);
        // Another thread reads it until the job has gone.
        connect(job, &QObject::destroyed, body, &QObject::deleteLater);
        job->reply("text/html;charset=utf-8", body);
    }

private:
    const Served &m_served;
};

class RequestBarrier : public QWebEngineUrlRequestInterceptor
{
public:
    RequestBarrier(const Served &served, QObject *parent) : QWebEngineUrlRequestInterceptor(parent), m_served(served) {}

    void interceptRequest(QWebEngineUrlRequestInfo &request) override
    {
        const bool isDocument = request.resourceType() == QWebEngineUrlRequestInfo::ResourceTypeMainFrame;
        request.block(isDocument ? request.requestUrl() != m_served.address : request.requestUrl().scheme() != "data");
    }

private:
    const Served &m_served;
};

class SealedPage : public QWebEnginePage
{
public:
    SealedPage(const Served &served, QWebEngineProfile *profile, QObject *parent)
        : QWebEnginePage(profile, parent), m_served(served)
    {}

private:
    bool acceptNavigationRequest(const QUrl &url, NavigationType type, bool isMainFrame) override
    {
        return isMainFrame && type == NavigationTypeTyped && url == m_served.address;
    }
    QWebEnginePage *createWindow(WebWindowType /*type*/) override { return nullptr; }
    QStringList chooseFiles(FileSelectionMode /*mode*/, const QStringList & /*old*/,
                            const QStringList & /*types*/) override
    {
        return {};
    }
    /// Each refusal would be printed, with the document's own text in it.
    void javaScriptConsoleMessage(JavaScriptConsoleMessageLevel /*level*/, const QString & /*message*/, int /*line*/,
                                  const QString & /*source*/) override
    {}

    const Served &m_served;
};

/// WebEngine zooms on Ctrl and the wheel, which would lay the page out for another viewport.
class ZoomLock : public QObject
{
public:
    explicit ZoomLock(QWebEngineView &view) : QObject(&view) { view.installEventFilter(this); }

private:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        // Input goes to a child of the view, which is made anew for each renderer.
        if (event->type() == QEvent::ChildAdded)
            static_cast<QChildEvent *>(event)->child()->installEventFilter(this);
        return event->type() == QEvent::Wheel &&
               static_cast<QWheelEvent *>(event)->modifiers().testFlag(Qt::ControlModifier);
    }
};

void turnOffAllButDrawing(QWebEngineSettings &settings)
{
    using Settings = QWebEngineSettings;
    for (const Settings::WebAttribute ability :
         {Settings::JavascriptEnabled, Settings::JavascriptCanOpenWindows, Settings::LocalStorageEnabled,
          Settings::LocalContentCanAccessFileUrls, Settings::HyperlinkAuditingEnabled, Settings::DnsPrefetchEnabled,
          Settings::PluginsEnabled, Settings::PdfViewerEnabled, Settings::WebGLEnabled, Settings::AutoLoadIconsForPage,
          Settings::NavigateOnDropEnabled, Settings::ErrorPageEnabled, Settings::LinksIncludedInFocusChain})
        settings.setAttribute(ability, false);
    settings.setUnknownUrlSchemePolicy(Settings::DisallowUnknownUrlSchemes);
    // As in a capture, the page has the viewport's whole width.
    settings.setAttribute(Settings::ShowScrollBars, false);
    // Small text would otherwise stop shrinking with the zoom.
    settings.setFontSize(Settings::MinimumLogicalFontSize, 0);
}

} // namespace

SealedBrowser::SealedBrowser()
    : m_served(std::make_unique<Served>()),
      m_profile(std::make_unique<QWebEngineProfile>()),
      m_view(std::make_unique<QWebEngineView>())
{
    // A profile without a name is off the record. It cancels every download, since nothing here accepts one.
    m_profile->installUrlSchemeHandler(scheme, new DocumentServer(*m_served, m_profile.get()));
    m_profile->setUrlRequestInterceptor(new RequestBarrier(*m_served, m_profile.get()));
    turnOffAllButDrawing(*m_profile->settings());

    new ZoomLock(*m_view);
    auto *page = new SealedPage(*m_served, m_profile.get(), m_view.get());
    m_view->setPage(page);
    m_view->setContextMenuPolicy(Qt::NoContextMenu);
    m_view->setAcceptDrops(false);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view.get());
    setFocusProxy(m_view.get());

    connect(page, &QWebEnginePage::loadingChanged, this, [this](const QWebEngineLoadingInfo &load) {
        if (!m_loading || load.url() != m_served->address || load.status() == QWebEngineLoadingInfo::LoadStartedStatus)
            return;
        m_loading = false;
        m_view->setZoomFactor(m_zoom);
        m_onDone(load.status() == QWebEngineLoadingInfo::LoadSucceededStatus);
    });
    // The signal's own position depends on the zoom and on the screen's scale.
    connect(page, &QWebEnginePage::scrollPositionChanged, this, [this, page] {
        page->runJavaScript("scrollY", QWebEngineScript::ApplicationWorld, [this](const QVariant &top) {
            if (top.isValid() && !m_loading)
                m_top = qRound(top.toDouble());
        });
    });
    connect(page, &QWebEnginePage::renderProcessTerminated, this, [this] { m_onDone(false); }, Qt::QueuedConnection);
}

SealedBrowser::~SealedBrowser()
{
    m_view->page()->disconnect(this);
}

void SealedBrowser::load(const QByteArray &html, std::function<void(bool drawn)> onDone)
{
    *m_served = {QUrl(QString("%1://page/%2").arg(scheme).arg(++m_loads)), preamble + html};
    m_onDone = std::move(onDone);
    m_loading = true;
    m_view->load(m_served->address);
}

void SealedBrowser::setZoom(qreal zoom)
{
    m_zoom = zoom;
    m_view->setZoomFactor(zoom);
}

void SealedBrowser::scrollTo(int top)
{
    m_top = top;
    // Qt has no other way to scroll. The application's world is apart from the document's, where nothing runs.
    m_view->page()->runJavaScript(QString("scrollTo({top: %1, behavior: 'instant'})").arg(top),
                                  QWebEngineScript::ApplicationWorld);
}

} // namespace forge
