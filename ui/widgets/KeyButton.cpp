#include "ui/widgets/KeyButton.h"

#include "ui/theme/Drawing.h"

#include <QStyleOption>

namespace forge {
namespace {

/// Some languages have a long word for Shift.
QString capTextOf(const QKeySequence &key)
{
    if (key.isEmpty() || key[0].keyboardModifiers() != Qt::ShiftModifier)
        return key.toString(QKeySequence::NativeText);
    return u'⇧' + QKeySequence(key[0].key()).toString(QKeySequence::NativeText);
}

QSize capSizeOf(const QKeySequence &key)
{
    const int height = rowHeight() - 10;
    return {std::max(height, widthOf(capTextOf(key), Type::Small) + 8), height};
}

void drawCap(QPainter &painter, const QRect &area, const QKeySequence &key, Hue hue)
{
    drawBox(painter, area, color(Hue::Canvas), color(Hue::Divider), 4);
    drawLine(painter, area, capTextOf(key), Type::Small, hue, Qt::AlignHCenter);
}

class KeyCap : public QWidget
{
public:
    explicit KeyCap(const QKeySequence &key) : m_key(key)
    {
        setFixedSize(capSizeOf(key));
        setAccessibleName(key.toString(QKeySequence::NativeText));
    }

private:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        drawCap(painter, rect(), m_key, Hue::Text);
    }

    QKeySequence m_key;
};

} // namespace

QWidget *keyCap(const QKeySequence &key)
{
    return new KeyCap(key);
}

KeyButton::KeyButton(QAction *action) : QPushButton(action->iconText()), m_action(action)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setToolTip(action->toolTip());
    setEnabled(action->isEnabled());
    connect(this, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, this, &QWidget::setEnabled);
}

QSize KeyButton::sizeHint() const
{
    return {widthOf(text(), Type::Body) + capSizeOf(m_action->shortcut()).width() + 25, rowHeight()};
}

void KeyButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    option.state.setFlag(QStyle::State_On, m_action->isChecked());
    style()->drawPrimitive(QStyle::PE_PanelButtonCommand, &option, &painter, this);
    drawLine(painter, rect().adjusted(12, 0, 0, 0), text(), Type::Body, isEnabled() ? Hue::Text : Hue::Outline);
    const QSize cap = capSizeOf(m_action->shortcut());
    drawCap(painter, {QPoint(width() - cap.width() - 5, 5), cap}, m_action->shortcut(),
            isEnabled() ? Hue::Muted : Hue::Outline);
}

} // namespace forge
