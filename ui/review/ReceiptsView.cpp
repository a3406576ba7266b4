#include "ui/review/ReceiptsView.h"

#include "ui/widgets/Badge.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Sections.h"

#include <QRegularExpression>

namespace forge {
namespace {

constexpr int receiptsInPage = 500;

QString effectName(EffectKind kind)
{
    const std::array names{tr("Command"),    tr("Browser"),     tr("Worker"),
                           tr("Connection"), tr("Publication"), tr("Login renewal")};
    return pick(kind, names);
}

ListRow receiptRow(const Receipt &receipt)
{
    const Status status = statusOf(receipt.outcome);
    return {.id = QString::number(receipt.id),
            .title = receipt.intent,
            .detail = effectName(receipt.kind),
            .word = status.word,
            .tone = status.tone,
            .at = receipt.startedAt};
}

} // namespace

ReceiptsView::ReceiptsView(OpenRun &open) : m_run(open.run().id), m_page(open.studio().core)
{
    m_pane = new Pane(splitter(open.studio().settings, "receipts", m_list, m_detail, 520));
    setLayout(column({m_pane}));
    connect(&m_page, &QueryState::updated, this, &ReceiptsView::takePage);
    connect(m_list, &RowList::selected, this, &ReceiptsView::showSelected);
    connect(m_list, &RowList::endReached, this, &ReceiptsView::readNext, Qt::QueuedConnection);
    connect(&open.studio().core, &CoreClient::changed, this, [this](const Change &change) {
        if (change.touches(Topic::Runs, m_run) || change.touches(Topic::Activity, m_run)) {
            m_changed = true;
            readNext();
        }
    });
    readNext();
}

void ReceiptsView::readNext()
{
    if (m_page.isWaiting())
        return;
    if (m_page.error())
        return m_page.refresh();
    if (const auto first = m_unsettled.lower_bound(m_current); first != m_unsettled.end()) {
        const int last = *std::prev(m_unsettled.lower_bound(*first + receiptsInPage));
        return read(*first, last - *first + 1);
    }
    if (m_hasMore ? m_list->isNearEnd() : !m_sawEnd)
        return read(m_receipts.size(), receiptsInPage);
    if (std::exchange(m_changed, false)) {
        m_current = 0;
        m_sawEnd = false;
        readNext();
    }
}

void ReceiptsView::read(int first, int limit)
{
    m_first = first;
    m_page.load({m_run, first > 0 ? m_receipts.at(first - 1).id : 0, limit});
}

void ReceiptsView::takePage()
{
    if (!m_pane->present(m_page) || m_page.error())
        return;
    if (m_first == m_receipts.size()) {
        m_hasMore = m_page->next.has_value();
        m_sawEnd = true;
    }
    m_intact = m_intact && m_page->intact;
    m_current = m_first;
    QList<ListRow> rows;
    for (const Receipt &receipt : m_page->receipts) {
        if (m_current == m_receipts.size())
            m_receipts.emplace_back();
        m_receipts[m_current] = receipt;
        if (receipt.outcome == Outcome::Pending || receipt.outcome == Outcome::Unknown)
            m_unsettled.insert(m_current);
        else
            m_unsettled.erase(m_current);
        rows << receiptRow(receipt);
        ++m_current;
    }
    m_list->setRows(rows, {m_first, m_current});
    // Even a page that comes back short must not be asked for again and again.
    m_current = std::max(m_current, m_first + 1);
    if (m_receipts.isEmpty()) {
        m_pane->showEmpty("journal-text", tr("No receipts yet"),
                          tr("Forge records every command, connection and publication before it happens."));
    } else {
        showSelected();
    }
    readNext();
}

QWidget *ReceiptsView::chainCallout() const
{
    if (!m_intact) {
        return callout(Tone::Danger, tr("The journal has been altered"),
                       tr("Its hash chain does not hold, so do not rely on these receipts."));
    }
    if (m_hasMore) {
        return callout(Tone::Muted, tr("The first %1 receipts are intact").arg(QLocale().toString(m_receipts.size())),
                       tr("Later ones are read and checked as you scroll."));
    }
    return callout(Tone::Ok, tr("The journal is intact"), tr("Each entry's hash follows from the one before."));
}

void ReceiptsView::showSelected()
{
    const Receipt receipt = m_receipts.value(m_list->currentIndex().row());
    // A whole digest cannot be wrapped.
    static const QRegularExpression digest("sha256:([0-9a-f]{10})[0-9a-f]{54}");
    const QString detail = QString(receipt.detail).replace(digest, R"(\1)");
    const QString took = receipt.endedAt ? durationText(receipt.startedAt.msecsTo(*receipt.endedAt)) : "–";
    m_detail->setContent(column(
        {row({new Line(effectName(receipt.kind), Type::Heading), new Badge(statusOf(receipt.outcome)), Item::spring()},
             12),
         facts({{tr("Intent"), new Label(receipt.intent)},
                {tr("Result"), new Label(detail.isEmpty() ? "–" : detail)},
                {tr("Started"), new Label(exactTime(receipt.startedAt))},
                {tr("Took"), new Label(took)}}),
         Item::spring(), chainCallout()},
        16, pageMargins));
}

} // namespace forge
