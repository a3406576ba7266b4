#include "ui/widgets/Tabs.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Layout.h"

namespace forge {

Tabs::Tabs(QWidget *corner) : m_bar(segments(tr("Views"), {}))
{
    m_bar->setDocumentMode(true);
    setLayout(column({row({m_bar, Item::spring(), corner}, 8, {12, 0, 24, 0}), divider(), {m_stack, 1}}, 0));
    connect(m_bar, &QTabBar::currentChanged, this, [this] {
        if (isVisible())
            showCurrent();
    });
}

void Tabs::add(const QString &title, std::function<QWidget *()> build)
{
    m_pages << Page{std::move(build)};
    m_bar->addTab(title);
}

void Tabs::showEvent(QShowEvent * /*event*/)
{
    showCurrent();
}

void Tabs::showCurrent()
{
    Page &page = m_pages[m_bar->currentIndex()];
    if (!page.widget) {
        page.widget = page.build();
        m_stack->addWidget(page.widget);
    }
    m_stack->setCurrentWidget(page.widget);
}

} // namespace forge
