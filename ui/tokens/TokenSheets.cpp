#include "ui/tokens/TokenSheets.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Sections.h"
#include "ui/widgets/Sheet.h"

#include <QButtonGroup>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QRadioButton>

namespace forge {
namespace {

void showNewToken(QWidget *parent, const NewToken &token)
{
    auto *sheet = new Sheet(parent, tr("Copy the token for %1").arg(token.record.name),
                            tr("It is shown only now. Forge keeps its hash, and cannot show it again."), tr("Close"));
    QLineEdit *secret = lineEdit();
    secret->setFont(fontFor(Type::Code));
    secret->setReadOnly(true);
    secret->setText(token.secret);
    secret->setCursorPosition(0);
    QPushButton *copy =
        button(tr("Copy"), sheet, [text = token.secret] { QGuiApplication::clipboard()->setText(text); });
    QObject::connect(copy, &QPushButton::clicked, copy, [copy] { copy->setText(tr("Copied")); });
    auto *hint = new Label(tr("Give it to forge login or to Connect to a core, or set it as FORGE_TOKEN."), Type::Small,
                           Ink::Muted);
    sheet->setBody({column({field(tr("Token"), secret), row({{hint, 1}, copy}, 12)})});
    sheet->onlyInform();
    // Enter must not close the sheet on a token that has not been copied.
    primary(copy)->setFocus();
    sheet->open();
}

} // namespace

QString meaningOf(Scope scope)
{
    return pick(scope,
                std::array{tr("Sees projects, runs and their evidence."), tr("Also starts, cancels and retries runs."),
                           tr("Also accepts, rejects, publishes, changes settings and makes tokens."),
                           tr("Opens only the tool gateway."), tr("Opens only the tickets.")});
}

void askToCreateToken(Studio &studio, QWidget *parent, const TokenHandler &onCreated)
{
    auto *sheet = new Sheet(parent, tr("Create a token"),
                            tr("A token lets a person or a program use this core from elsewhere."), tr("Create"));
    QLineEdit *name = lineEdit(tr("Who or what will use it"));
    auto *lifetime = new QComboBox;
    for (const int days : {7, 30, CreateToken{}.days, 365})
        lifetime->addItem(tr("%1 days").arg(days), days);
    lifetime->setCurrentIndex(lifetime->findData(CreateToken{}.days));

    auto *scopes = new QButtonGroup(sheet);
    QList<Item> choices;
    for (const Scope scope : {Scope::Read, Scope::Operator, Scope::Decisions}) {
        auto *choice = new QRadioButton(nameOf(scope));
        choice->setChecked(scope == Scope::Operator);
        scopes->addButton(choice, static_cast<int>(scope));
        choices << explained(choice, meaningOf(scope));
    }
    sheet->setBody({row({{field(tr("Name"), name, tr("Its verdicts and publications carry this name.")), 2},
                         {field(tr("Expires after"), lifetime), 1}},
                        12),
                    section(tr("Scope"), holding(column(choices)), tr("Give decisions only to a person."))});
    sheet->require({name});
    sheet->answerEvenIfHidden();
    QObject::connect(sheet, &Sheet::confirmed, sheet, [=, &studio] {
        const CreateToken request{
            name->text().trimmed(), {static_cast<Scope>(scopes->checkedId())}, lifetime->currentData().toInt()};
        sheet->submit(studio.core, request, [onCreated, window = sheet->parentWidget()](const NewToken &token) {
            onCreated(token.record);
            showNewToken(window, token);
        });
    });
    name->setFocus();
    sheet->open();
}

void askToRevokeToken(Studio &studio, QWidget *parent, const Token &token, bool own, const TokenHandler &onRevoked)
{
    auto *sheet =
        new Sheet(parent, tr("Revoke %1?").arg(token.name),
                  tr("Whatever uses this token is refused from now on. This cannot be undone."), tr("Revoke"));
    if (own) {
        sheet->setBody({callout(Tone::Warn, tr("The studio is signed in with this token"),
                                tr("You will need another one to go on working with this core."))});
    }
    sheet->answerEvenIfHidden();
    QObject::connect(sheet, &Sheet::confirmed, sheet, [&studio, sheet, onRevoked, id = token.id] {
        sheet->submit(studio.core, RevokeToken{id}, onRevoked);
    });
    sheet->open();
}

} // namespace forge
