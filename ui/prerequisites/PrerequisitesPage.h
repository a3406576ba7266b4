#pragma once

#include "ui/shell/Studio.h"
#include "ui/widgets/Layout.h"
#include "ui/widgets/Pane.h"

namespace forge {

/// What Forge needs from this machine, and the remedy for whatever is missing.
class PrerequisitesPage : public QWidget
{
    Q_OBJECT

public:
    explicit PrerequisitesPage(Studio &studio);

private:
    void refresh();

    Studio &m_studio;
    Scroller *m_list = new Scroller;
    Pane *m_pane = new Pane(m_list);
};

} // namespace forge
