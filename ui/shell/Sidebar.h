#pragma once

#include "ui/shell/Studio.h"
#include "ui/widgets/RowList.h"

namespace forge {

/// The pages and the projects.
class Sidebar : public QWidget
{
    Q_OBJECT

public:
    explicit Sidebar(Studio &studio);

    void markPlace(const Place &place);

private:
    void updateRows();
    void activate(const QString &id);

    Studio &m_studio;
    RowList *m_list = new RowList(tr("Pages and projects"));
    QString m_marked;
};

} // namespace forge
