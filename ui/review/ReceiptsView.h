#pragma once

#include "ui/review/OpenRun.h"
#include "ui/widgets/Layout.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/RowList.h"

namespace forge {

/// The journal of a run's effects.
class ReceiptsView : public QWidget
{
    Q_OBJECT

public:
    explicit ReceiptsView(OpenRun &open);

private:
    void refresh();
    void showSelected();

    Query<ListReceipts> m_receipts;
    RowList *m_list = new RowList(tr("Receipts"));
    Scroller *m_detail = new Scroller;
    Pane *m_pane;
};

} // namespace forge
