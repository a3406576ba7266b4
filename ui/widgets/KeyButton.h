#pragma once

#include <QAction>
#include <QPushButton>

namespace forge {

/// A key, as it is drawn on a KeyButton.
QWidget *keyCap(const QKeySequence &key);

/// An action's button, which shows the key that does the same.
class KeyButton : public QPushButton
{
    Q_OBJECT

public:
    explicit KeyButton(QAction *action);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QAction *m_action;
};

} // namespace forge
