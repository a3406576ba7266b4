#include "ui/storage/StorageSheets.h"

#include "ui/cores/Remedies.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileChoosers.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Sections.h"
#include "ui/widgets/Sheet.h"

#include <QRadioButton>
#include <QSpinBox>

namespace forge {
namespace {

QSpinBox *daysField(int days)
{
    auto *box = new QSpinBox;
    box->setRange(1, 36'500);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    // Until a retention has been chosen, the forms start from a month.
    box->setValue(days > 0 ? days : 30);
    box->setAccessibleName(tr("Days"));
    box->setFixedWidth(rowHeight() * 4);
    return box;
}

QWidget *prunedFacts(const Pruned &pruned)
{
    return card({cardRow({facts(
        {{pruned.dryRun ? tr("Space to be freed") : tr("Space freed"), new Line(bytesText(pruned.bytes), Type::Strong)},
         {tr("Logs and screenshots of"),
          new Line(counted(pruned.runs, tr("1 run"), tr("%1 runs")), Type::Strong)}})})});
}

void showOutcome(QWidget *parent, const QString &title, const QList<Item> &body)
{
    auto *sheet = new Sheet(parent, title, {}, tr("Close"));
    sheet->setBody(body);
    sheet->onlyInform();
    sheet->open();
}

void showBackup(QWidget *parent, const QString &title, const BackupSummary &backup)
{
    showOutcome(parent, title,
                {facts({{tr("File"), new Label(backup.file)},
                        {tr("Size"), new Line(bytesText(backup.bytes))},
                        {tr("Made"), new Line(exactTime(backup.madeAt))},
                        {tr("Runs"), new Line(QString::number(backup.runs))},
                        {tr("Secrets"), new Line(QString::number(backup.secrets))}}),
                 backup.next.isEmpty() ? nullptr
                                       : callout(backup.holdsKey ? Tone::Muted : Tone::Warn, tr("The master key"),
                                                 withQuotedCommands(backup.next))});
}

std::optional<QString> passphraseIn(const QLineEdit *edit)
{
    return edit->text().isEmpty() ? std::nullopt : std::optional(edit->text());
}

} // namespace

QString bytesText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1);
}

void askToSetRetention(Studio &studio, QWidget *parent, int days)
{
    auto *sheet = new Sheet(parent, tr("Retention"),
                            tr("Forge can remove the logs and screenshots of abandoned runs by itself. Those of an "
                               "accepted run are always kept."),
                            tr("Save"));
    auto *keep = new QRadioButton(tr("Keep everything"));
    auto *expire = new QRadioButton(tr("Remove them after this many days"));
    QSpinBox *after = daysField(days);
    sheet->setBody({column({keep, row({expire, after, Item::spring()})})});
    after->setEnabled(false);
    QObject::connect(expire, &QRadioButton::toggled, after, &QWidget::setEnabled);
    (days > 0 ? expire : keep)->setChecked(true);
    QObject::connect(sheet, &Sheet::confirmed, sheet, [=, &studio] {
        sheet->submit(studio.core, SetRetention{keep->isChecked() ? 0 : after->value()}, [](const StorageStatus &) {});
    });
    sheet->open();
}

void askToPrune(Studio &studio, QWidget *parent, int days)
{
    auto *sheet = new Sheet(parent, tr("Prune now"),
                            tr("This removes old caches, and the logs and screenshots of abandoned runs. The evidence "
                               "of an accepted run is never removed."),
                            tr("Prune"));
    QSpinBox *age = daysField(days);
    QBoxLayout *slot = column({});
    sheet->setBody({row({new Line(tr("Only what is older than this many days")), age, Item::spring()}, 12), slot});

    auto *preview = new Query<PruneStorage>(studio.core);
    preview->setParent(sheet);
    // Nothing can be removed that the preview on show does not cover.
    const auto ask = [=] {
        sheet->setReady(false);
        preview->load({age->value(), true});
    };
    QObject::connect(preview, &QueryState::updated, sheet, [=] {
        if (preview->error())
            return sheet->notices().post(NoticeSource::Read, *preview->error());
        sheet->notices().withdraw(NoticeSource::Read);
        const bool any = (*preview)->runs > 0 || (*preview)->bytes > 0;
        replaceContent(slot, column({any ? prunedFacts(**preview)
                                         : card({cardRow({new Label(tr("Nothing that old can be removed."), Type::Body,
                                                                    Ink::Muted)})})}));
        sheet->setReady(any);
    });
    QObject::connect(age, &QSpinBox::valueChanged, sheet, ask);
    QObject::connect(sheet, &Sheet::confirmed, sheet, [=, &studio] {
        sheet->submit(studio.core, PruneStorage{age->value()}, [window = sheet->parentWidget()](const Pruned &pruned) {
            showOutcome(window, tr("Pruned"), {prunedFacts(pruned)});
        });
    });
    ask();
    sheet->open();
}

void askToBackUp(Studio &studio, QWidget *parent)
{
    auto *sheet = new Sheet(parent, tr("Back up"),
                            tr("One file holds all runs, evidence, settings and sealed secrets."), tr("Back up"));
    QLineEdit *file = lineEdit();
    file->setText("~/forge-" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmm") + ".backup");
    QLineEdit *passphrase = secretEdit(tr("Optional"));
    QLineEdit *again = secretEdit();
    sheet->setBody(
        {field(tr("File"), file, {}, browseButton(file, tr("Back up to"), QFileDialog::AnyFile)),
         column({row({{field(tr("Passphrase"), passphrase), 1}, {field(tr("Passphrase again"), again), 1}}, 12),
                 new Label(tr("With a passphrase the master key goes into the file, sealed under it. "
                              "Without one, the secrets open only where that key is."),
                           Type::Small, Ink::Muted)},
                4)});
    sheet->require({file});
    sheet->answerEvenIfHidden();
    QObject::connect(sheet, &Sheet::confirmed, sheet, [=, &studio] {
        if (passphrase->text() != again->text()) {
            return sheet->notices().post(
                NoticeSource::Action, {ErrorCode::BadInput, tr("The two passphrases differ."), tr("Type them again.")});
        }
        sheet->submit(studio.core, BackUp{typedPath(file), passphraseIn(passphrase)},
                      std::bind_front(showBackup, sheet->parentWidget(), tr("The backup is written")));
    });
    sheet->open();
}

void askToRestore(Studio &studio, QWidget *parent)
{
    auto *sheet = new Sheet(parent, tr("Restore"),
                            tr("A backup fills a Forge that has no runs, projects or secrets. It replaces the tokens "
                               "and settings that are here."),
                            tr("Restore"));
    QLineEdit *file = lineEdit(tr("A file from Back up or forge backup"));
    QLineEdit *passphrase = secretEdit(tr("Only if the backup was made with one"));
    sheet->setBody({field(tr("File"), file, {}, browseButton(file, tr("Choose a backup"), QFileDialog::ExistingFile)),
                    field(tr("Passphrase"), passphrase)});
    sheet->require({file});
    sheet->answerEvenIfHidden();
    QObject::connect(sheet, &Sheet::confirmed, sheet, [=, &studio] {
        sheet->submit(studio.core, Restore{typedPath(file), passphraseIn(passphrase)},
                      std::bind_front(showBackup, sheet->parentWidget(), tr("The backup is restored")));
    });
    file->setFocus();
    sheet->open();
}

} // namespace forge
