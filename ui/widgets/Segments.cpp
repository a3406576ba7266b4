#include "ui/widgets/Segments.h"

#include "ui/widgets/Controls.h"

namespace forge {

QTabBar *segmentsOf(const QString &name, const QActionGroup &group)
{
    QTabBar *bar = segments(name, {});
    for (QAction *action : group.actions()) {
        const int tab = bar->addTab(action->iconText());
        bar->setTabToolTip(tab, action->toolTip());
        const auto follow = [bar, tab, action] {
            if (action->isChecked())
                bar->setCurrentIndex(tab);
        };
        QObject::connect(action, &QAction::toggled, bar, follow);
        follow();
    }
    QObject::connect(bar, &QTabBar::currentChanged, &group, [&group](int tab) {
        if (QAction *action = group.actions().at(tab); !action->isChecked())
            action->trigger();
    });
    return bar;
}

} // namespace forge
