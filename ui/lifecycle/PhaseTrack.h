#pragma once

#include "models/Lifecycle.h"

#include <QTabBar>

namespace forge {

/// The phases as stops on a line. It is a tab bar, so the keyboard and screen readers treat it as one.
class PhaseTrack : public QTabBar
{
    Q_OBJECT

public:
    PhaseTrack();

    void setPhases(const QList<Phase> &phases);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void paintEvent(QPaintEvent *event) override;

private:
    QList<Phase> m_phases;
};

} // namespace forge
