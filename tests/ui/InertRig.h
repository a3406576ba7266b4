#pragma once

#include "ui/snapshots/InertView.h"

#include <QPushButton>
#include <QTest>

namespace forge {

/// Waits until the view shows the page that it was given. As root, it agrees to go without the sandbox.
[[nodiscard]] inline bool awaitRetainedPage(const InertView &view)
{
    const auto isShown = [&view] {
        if (auto *consent = view.findChild<QPushButton *>(); consent && consent->isVisible())
            consent->click();
        return view.isReady();
    };
    return QTest::qWaitFor(isShown, 60'000);
}

inline QColor colourIn(QWidget &widget, const QPoint &point)
{
    return widget.grab().toImage().pixelColor(point * widget.devicePixelRatio());
}

} // namespace forge
