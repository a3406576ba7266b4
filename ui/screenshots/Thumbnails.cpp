#include "ui/screenshots/Thumbnails.h"

#include "models/items/RunRows.h"
#include "ui/theme/Drawing.h"
#include "ui/widgets/Label.h"

#include <QHelpEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace forge {
namespace {

constexpr int cardPadding = 6;

} // namespace

class Thumbnails::Cards : public QStyledItemDelegate
{
public:
    explicit Cards(Thumbnails &view) : QStyledItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const override
    {
        return m_view.m_model.rows().at(index.row()).isHeading() ? m_view.m_heading : m_view.m_card;
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const GalleryRow &row = m_view.m_model.rows().at(index.row());
        if (!row.isHeading())
            return m_view.drawCard(*painter, option, row.screenshot);
        const QRect area = option.rect.adjusted(cardPadding, 4, -cardPadding, 0);
        const int taken = drawLine(*painter, area, QString::number(row.count), Type::Small, Hue::Muted, Qt::AlignRight);
        drawLine(*painter, area.adjusted(0, 0, -taken - 12, 0), row.heading, Type::SmallStrong, Hue::Muted);
    }

private:
    Thumbnails &m_view;
};

Thumbnails::Thumbnails(const QString &name, Form form, const Gallery &gallery, ImageStore &images)
    : m_form(form), m_model(gallery), m_images(images)
{
    setAccessibleName(name);
    setModel(&m_model);
    setItemDelegate(new Cards(*this));
    setFrameShape(NoFrame);
    setFlow(LeftToRight);
    setWrapping(form == Form::Grid);
    setResizeMode(Adjust);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the number of columns.
    setVerticalScrollBarPolicy(form == Form::Grid ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setViewportMargins(10, form == Form::Grid ? 0 : 4, 0, 0);
    viewport()->setAttribute(Qt::WA_Hover);
    verticalScrollBar()->setSingleStep(rowHeight());
    measure();
    if (form == Form::Strip)
        setFixedHeight(m_card.height() + 8);
    connect(&images, &ImageStore::arrived, viewport(), qOverload<>(&QWidget::update));
}

void Thumbnails::measure()
{
    const int room = std::max(viewport()->width() - 2, 64);
    const int columns = std::max(1, room / (rowHeight() * (room > rowHeight() * 20 ? 15 : 9) / 2));
    const int width = m_form == Form::Grid ? room / columns : rowHeight() * 4;
    const int lines = m_form == Form::Grid ? 2 : 1;
    m_card = {width, (width - 2 * cardPadding) * 9 / 16 + lines * fontMetrics().height() + 2 * cardPadding + 4};
    m_heading = {room, rowHeight()};
}

void Thumbnails::setRows(const QList<GalleryRow> &rows)
{
    const QScopedValueRollback marking(m_marking, true);
    m_model.setRows(rows);
    viewport()->update();
}

void Thumbnails::mark(int screenshot)
{
    const QScopedValueRollback marking(m_marking, true);
    const QModelIndex index = m_model.indexOf(screenshot);
    if (index == currentIndex())
        return;
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    if (index.row() > 0 && m_model.rows().at(index.row() - 1).isHeading())
        scrollTo(index.siblingAtRow(index.row() - 1));
}

void Thumbnails::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    if (!m_marking && current.isValid() && !m_model.rows().at(current.row()).isHeading())
        emit chosen(m_model.rows().at(current.row()).screenshot);
}

void Thumbnails::focusInEvent(QFocusEvent * /*event*/)
{
    // A list would choose its first card, although the stage may be showing one that is not in it.
    viewport()->update();
}

bool Thumbnails::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Resize) {
        measure();
        scheduleDelayedItemsLayout();
    }
    if (event->type() != QEvent::ToolTip)
        return QListView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    if (const QModelIndex index = indexAt(help->pos()); index.isValid())
        QToolTip::showText(help->globalPos(), plainTip(index.data(Qt::AccessibleTextRole).toString()), this);
    return true;
}

void Thumbnails::drawCard(QPainter &painter, const QStyleOptionViewItem &option, int screenshot)
{
    const Gallery &gallery = m_model.gallery();
    const ScreenshotEvidence &shot = gallery.at(screenshot);
    const QRect box = option.rect.adjusted(1, 1, -1, -1);
    if (option.state.testFlag(QStyle::State_Selected))
        drawBox(painter, box, color(Hue::Selected), hasFocus() ? color(Hue::Accent) : Qt::transparent, 8);
    else if (option.state.testFlag(QStyle::State_MouseOver))
        drawBox(painter, box, color(Hue::Hover), Qt::transparent, 8);

    const int width = option.rect.width() - 2 * cardPadding;
    const QRect frame(option.rect.topLeft() + QPoint(cardPadding, cardPadding), QSize(width, width * 9 / 16));
    drawThumbnail(painter, frame, screenshot);

    const ListRow entry = rowOf(shot);
    const Status status = gallery.statusAt(screenshot);
    const bool unseen = gallery.isUnseen(screenshot);
    QRect line(frame.x(), frame.bottom() + 5, width, fontMetrics().height());
    if (!gallery.isComparison()) {
        drawLine(painter, line, entry.title, Type::SmallStrong, Hue::Text, Qt::AlignLeft, Qt::ElideMiddle);
        return;
    }
    drawIcon(painter, {line.right() - 12, line.y(), 12, line.height()}, unseen ? "circle" : iconOf(status.tone),
             hueOf(status.tone), 12);
    line.setRight(line.right() - 16);
    if (!gallery.commentsAt(screenshot).isEmpty()) {
        drawIcon(painter, {line.right() - 12, line.y(), 12, line.height()}, "chat-left-text", Hue::Accent, 12);
        line.setRight(line.right() - 16);
    }
    if (m_form == Form::Strip) {
        drawLine(painter, line, shot.state, Type::Small, Hue::Text);
        return;
    }
    drawLine(painter, line, shot.state.isEmpty() ? entry.title : shot.state, Type::SmallStrong, Hue::Text,
             Qt::AlignLeft, Qt::ElideMiddle);
    const bool plain = shot.verdict == ImageVerdict::Changed || shot.verdict == ImageVerdict::Identical;
    const QString word = statusOf(shot.verdict).word;
    const QString detail = entry.detail.isEmpty() ? word : word + " · " + entry.detail;
    drawLine(painter, {frame.x(), line.bottom(), width, line.height()},
             plain && !entry.detail.isEmpty() ? entry.detail : detail, Type::Small, Hue::Muted);
}

void Thumbnails::drawThumbnail(QPainter &painter, const QRect &frame, int screenshot)
{
    const std::optional<QImage> image = m_images.thumbnail(
        m_model.gallery().at(screenshot), m_form == Form::Grid ? ImageStore::Crop::ToChange : ImageStore::Crop::Top);
    drawBox(painter, frame, color(Hue::Canvas), Qt::transparent, 5);
    if (image && image->isNull()) {
        drawIcon(painter, frame, "exclamation-triangle-fill", Hue::Outline);
    } else if (image) {
        QBrush face(*image);
        face.setTransform(QTransform::fromTranslate(frame.x(), frame.y())
                              .scale(qreal(frame.width()) / image->width(), qreal(frame.height()) / image->height()));
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setPen(Qt::NoPen);
        painter.setBrush(face);
        painter.drawRoundedRect(frame, 5, 5);
        painter.restore();
    }
    drawBox(painter, frame, Qt::transparent, color(Hue::Divider), 5);
}

} // namespace forge
