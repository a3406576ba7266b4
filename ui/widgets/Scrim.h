#pragma once

#include <QWidget>

namespace forge {

/// Dims the window behind a dialog or a pop-up, for as long as that exists.
class Scrim : public QWidget
{
    Q_OBJECT

public:
    explicit Scrim(QWidget *front);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace forge
