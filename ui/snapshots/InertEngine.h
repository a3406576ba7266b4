#pragma once

#include <QWidget>
#include <QtPlugin>

#include <functional>

namespace forge {

/// Draws one HTML document. Whatever the document holds, it runs none of it, fetches nothing and goes nowhere else.
class InertBrowser : public QWidget
{
public:
    /// Replaces the document, which is in UTF-8. `onDone` is dropped if another follows before it is drawn, and is
    /// called again if the renderer later dies.
    virtual void load(const QByteArray &html, std::function<void(bool drawn)> onDone) = 0;
    /// From a quarter to five times life size.
    virtual void setZoom(qreal zoom) = 0;
    /// In the document's own pixels.
    virtual int scrollTop() const = 0;
    virtual void scrollTo(int top) = 0;
};

/// What the WebEngine plugin gives the studio, which is not linked with WebEngine.
class InertEngine
{
public:
    virtual ~InertEngine() = default;

    /// The caller owns it. As root, its renderer has no sandbox.
    virtual InertBrowser *createBrowser() = 0;
};

} // namespace forge

#define FORGE_INERT_ENGINE_IID "local.forge.InertEngine/1"
Q_DECLARE_INTERFACE(forge::InertEngine, FORGE_INERT_ENGINE_IID)
