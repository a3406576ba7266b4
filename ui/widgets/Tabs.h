#pragma once

#include <QStackedWidget>
#include <QTabBar>

namespace forge {

/// Tabs whose pages are built when they are first shown.
class Tabs : public QWidget
{
    Q_OBJECT

public:
    /// `corner` stands at the far end of the bar.
    explicit Tabs(QWidget *corner = nullptr);

    void add(const QString &title, std::function<QWidget *()> build);
    QTabBar &bar() { return *m_bar; }

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showCurrent();

    struct Page {
        std::function<QWidget *()> build;
        QWidget *widget = nullptr;
    };

    QTabBar *m_bar;
    QStackedWidget *m_stack = new QStackedWidget;
    QList<Page> m_pages;
};

} // namespace forge
