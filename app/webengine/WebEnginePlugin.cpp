#include "app/webengine/SealedBrowser.h"

#include <QLoggingCategory>
#include <QQuickWindow>
#include <QWebEngineProfile>
#include <QWebEngineUrlScheme>

#include <unistd.h>

namespace forge {
namespace {

QLoggingCategory::CategoryFilter &ordinaryLogFilter()
{
    static QLoggingCategory::CategoryFilter filter = nullptr;
    return filter;
}

/// Qt 6.4 logs its start with the format of the shared OpenGL context, and crashes without one. The studio has none,
/// since making it would load a graphics driver at every launch. A filter outranks QT_LOGGING_RULES.
void withoutStartupLog(QLoggingCategory *category)
{
    if (ordinaryLogFilter() != nullptr)
        ordinaryLogFilter()(category);
    if (QByteArrayView(category->categoryName()) == "qt.webenginecontext") {
        category->setEnabled(QtInfoMsg, false);
        category->setEnabled(QtDebugMsg, false);
    }
}

} // namespace

class WebEnginePlugin : public QObject, public InertEngine
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID FORGE_INERT_ENGINE_IID)
    Q_INTERFACES(forge::InertEngine)

public:
    WebEnginePlugin();

    InertBrowser *createBrowser() override { return new SealedBrowser; }
};

WebEnginePlugin::WebEnginePlugin()
{
    QWebEngineUrlScheme scheme(SealedBrowser::scheme);
    scheme.setSyntax(QWebEngineUrlScheme::Syntax::Host);
    QWebEngineUrlScheme::registerScheme(scheme);
    // A still page needs no graphics driver, and Qt would make the whole window anew to use one.
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);

    ordinaryLogFilter() = QLoggingCategory::installFilter(withoutStartupLog);

    // Chromium can connect ahead of a request, where no interceptor sees it. So no host resolves, not even a number.
    const QByteArray flags = "--disable-gpu \"--host-resolver-rules=MAP * ~NOTFOUND\"";
    constexpr auto variable = "QTWEBENGINE_CHROMIUM_FLAGS";
    qputenv(variable, geteuid() == 0 ? flags + " --no-sandbox" : flags);
    // The first profile starts Chromium, which reads its flags once. Programs that start later must not inherit them.
    const QWebEngineProfile first;
    qunsetenv(variable);
}

} // namespace forge

#include "WebEnginePlugin.moc"
