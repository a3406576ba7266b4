#include "ui/shell/OpenFiles.h"

#include "models/Text.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QRegularExpression>

namespace forge {
namespace {

constexpr qsizetype mostFilesOpened = 2;
constexpr const char *receiverName = "fileReceiver";

/// A file manager or a dialog hands files over in an order of its own. Their names say most, and then their ages.
auto earlinessOf(const QString &path)
{
    static const QRegularExpression separators("[^a-z]+");
    const QFileInfo file(path);
    const QStringList words = file.fileName().toLower().split(separators);
    const bool early = words.contains("old") || words.contains("before");
    const bool late = words.contains("new") || words.contains("after");
    return std::tuple(static_cast<int>(late) - static_cast<int>(early), file.lastModified(), path);
}

class FileReceiver : public QObject
{
public:
    FileReceiver(QWidget &window, FileOpener opener) : QObject(&window), m_opener(std::move(opener))
    {
        setObjectName(receiverName);
    }

    void open(QStringList paths) const
    {
        std::ranges::sort(paths, {}, earlinessOf);
        m_opener(paths);
    }

private:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto *drop = static_cast<QDropEvent *>(event);
        const QList<QUrl> urls = drop->mimeData()->urls();
        if (urls.isEmpty() || urls.size() > mostFilesOpened || !std::ranges::all_of(urls, &QUrl::isLocalFile))
            return false;
        // To accept a move would have the file manager delete them.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop) {
            QStringList paths;
            for (const QUrl &url : urls)
                paths << url.toLocalFile();
            open(paths);
        }
        return true;
    }

    FileOpener m_opener;
};

void sayTooManyFiles(QWidget *window)
{
    auto *message = new QMessageBox(QMessageBox::NoIcon, forge::tr("Open files"),
                                    forge::tr("Choose one file, or two to compare."), QMessageBox::Ok, window);
    message->setAttribute(Qt::WA_DeleteOnClose);
    message->open();
}

} // namespace

void openFilesWith(QWidget &window, const FileOpener &opener)
{
    window.setAcceptDrops(true);
    window.installEventFilter(new FileReceiver(window, opener));
}

void chooseFilesToOpen(QWidget &widget)
{
    QWidget *window = widget.window();
    auto *receiver =
        dynamic_cast<FileReceiver *>(window->findChild<QObject *>(receiverName, Qt::FindDirectChildrenOnly));
    if (receiver == nullptr)
        return;
    auto *dialog = new QFileDialog(window, tr("Open tool lists, images or a bundle: one file, or two to compare"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, receiver, [receiver, window](const QStringList &paths) {
        if (paths.size() > mostFilesOpened)
            sayTooManyFiles(window);
        else
            receiver->open(paths);
    });
    dialog->open();
}

} // namespace forge
