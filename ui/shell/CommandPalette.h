#pragma once

#include "models/operations/RunOperations.h"
#include "ui/shell/ActionPalette.h"
#include "ui/shell/Studio.h"

namespace forge {

/// The main window's Ctrl+K, which finds projects and runs too.
class CommandPalette : public ActionPalette
{
    Q_OBJECT

public:
    CommandPalette(Studio &studio, QWidget *window);

private:
    QList<ListRow> otherMatches(const QString &query) const override;
    void openOther(const QString &id) override;
    QString advice() const override;

    Studio &m_studio;
    Query<ListRuns> m_runs{m_studio.core};
};

} // namespace forge
