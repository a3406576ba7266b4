#include "ui/review/ReceiptsView.h"

#include "ui/widgets/Badge.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Sections.h"

namespace forge {
namespace {

QString effectName(EffectKind kind)
{
    const std::array names{tr("Command"),    tr("Browser"),     tr("Worker"),
                           tr("Connection"), tr("Publication"), tr("Login renewal")};
    return pick(kind, names);
}

} // namespace

ReceiptsView::ReceiptsView(OpenRun &open) : m_receipts(open.studio().core)
{
    m_pane = new Pane(splitter(open.studio().settings, "receipts", m_list, m_detail, 520));
    setLayout(column({m_pane}));
    m_list->setUniformItemSizes(true);
    connect(&m_receipts, &QueryState::updated, this, &ReceiptsView::refresh);
    connect(m_list, &RowList::selected, this, &ReceiptsView::showSelected);
    m_receipts.follow(Topic::Runs, open.run().id);
    m_receipts.follow(Topic::Activity, open.run().id);
    m_receipts.load({open.run().id});
}

void ReceiptsView::refresh()
{
    if (!m_pane->present(m_receipts))
        return;
    if (m_receipts->receipts.isEmpty()) {
        return m_pane->showEmpty("journal-text", tr("No receipts yet"),
                                 tr("Forge records every command, connection and publication before it happens."));
    }
    QList<ListRow> rows;
    for (const Receipt &receipt : m_receipts->receipts) {
        const Status status = statusOf(receipt.outcome);
        rows << ListRow{.id = QString::number(receipt.id),
                        .title = receipt.intent,
                        .detail = effectName(receipt.kind),
                        .word = status.word,
                        .tone = status.tone,
                        .at = receipt.startedAt};
    }
    m_list->setRows(rows);
    showSelected();
}

void ReceiptsView::showSelected()
{
    const Receipt receipt = m_receipts->receipts.value(m_list->currentIndex().row());
    const QString took = receipt.endedAt ? durationText(receipt.startedAt.msecsTo(*receipt.endedAt)) : "–";
    QWidget *chain =
        m_receipts->intact
            ? callout(Tone::Ok, tr("The journal is intact"), tr("Each entry's hash follows from the one before."))
            : callout(Tone::Danger, tr("The journal has been altered"),
                      tr("Its hash chain does not hold, so do not rely on these receipts."));
    m_detail->setContent(column(
        {row({new Line(effectName(receipt.kind), Type::Heading), new Badge(statusOf(receipt.outcome)), Item::spring()},
             12),
         facts({{tr("Intent"), new Label(receipt.intent)},
                {tr("Result"), new Label(receipt.detail.isEmpty() ? "–" : receipt.detail)},
                {tr("Started"), new Label(exactTime(receipt.startedAt))},
                {tr("Took"), new Label(took)}}),
         Item::spring(), chain},
        16, pageMargins));
}

} // namespace forge
