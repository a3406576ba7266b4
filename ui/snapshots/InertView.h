#pragma once

#include "models/Recipe.h"
#include "ui/widgets/Pane.h"

#include <QScrollArea>

namespace forge {

class InertBrowser;

struct RetainedPage {
    QByteArray html;
    QSize viewport; ///< What the page is laid out for. Without one, it fills the view.
    ColorScheme theme = ColorScheme::Light;
    std::optional<int> top; ///< Without it, the page opens where the one before was scrolled to.
};

/// Shows retained HTML, whoever wrote it: no script runs, nothing is fetched and no link leads anywhere.
/// It loads the WebEngine plugin when it is first given a page, and says so if there is none.
class InertView : public QWidget
{
    Q_OBJECT

public:
    static constexpr qsizetype mostBytes = 64 << 20;
    static QString installedPlugin();

    explicit InertView(QString plugin = installedPlugin());

    void display(const RetainedPage &page);
    /// In place of a page, and of any that is on its way.
    void showProblem(const QString &title, const QString &text, const QList<QWidget *> &buttons = {});
    /// Whether the last page that it was given is on show.
    bool isReady() const { return m_ready; }

    /// A viewport is shrunk to fit, unless it is to be shown at its actual size.
    void setFitted(bool fitted);
    qreal zoom() const { return m_zoom; }
    void scrollTo(int top);

signals:
    /// What is shown, or its zoom.
    void changed();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    bool startBrowser(const RetainedPage &page);
    void load(const QByteArray &html);
    void fit();
    /// Within the page's outline.
    QRect room() const { return rect().adjusted(1, 1, -1, -1); }

    QString m_plugin;
    QScrollArea *m_frame = new QScrollArea;
    Pane *m_pane = new Pane(m_frame);
    InertBrowser *m_browser = nullptr;
    QSize m_viewport;
    int m_top = 0; ///< Where the page that is on its way will open.
    int m_newestPage = 0;
    qreal m_zoom = 1;
    bool m_fitted = true;
    bool m_ready = false;
};

} // namespace forge
