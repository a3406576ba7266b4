#include "ui/shell/ThemeActions.h"

#include "models/Text.h"
#include "ui/theme/Drawing.h"
#include "ui/theme/Theme.h"

#include <QEvent>

namespace forge {
namespace {

class ThemeKeeper : public QObject
{
public:
    ThemeKeeper(QActionGroup &themes, const QSettings &settings)
        : QObject(&themes), m_themes(themes), m_settings(settings.fileName(), settings.format())
    {
        applyTheme(savedTheme(m_settings));
        tickSaved();
        connect(&themes, &QActionGroup::triggered, this, [this](QAction *chosen) {
            const auto choice = static_cast<ThemeChoice>(m_themes.actions().indexOf(chosen));
            m_settings.setValue("theme", wireName(choice));
            applyTheme(choice);
        });
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::ThemeChange)
            applyTheme(savedTheme(m_settings));
        else if (event->type() == QEvent::WindowActivate) // Another window may have chosen since.
            tickSaved();
        return false;
    }

private:
    void tickSaved() { m_themes.actions().at(static_cast<int>(savedTheme(m_settings)))->setChecked(true); }

    QActionGroup &m_themes;
    QSettings m_settings;
};

} // namespace

void addThemeActions(QActionGroup &themes)
{
    const auto add = [&themes](const QString &text, const QString &icon) {
        QAction *action = themes.addAction(themedIcon(icon), text);
        action->setIconVisibleInMenu(false);
        action->setData(icon);
        action->setCheckable(true);
    };
    add(tr("System theme"), "circle-half");
    add(tr("Light theme"), "sun");
    add(tr("Dark theme"), "moon");
}

void keepTheme(QWidget &window, QActionGroup &themes, const QSettings &settings)
{
    window.installEventFilter(new ThemeKeeper(themes, settings));
}

QList<QAction *> themeActionsOf(QWidget &window, const QSettings &settings)
{
    auto *themes = new QActionGroup(&window);
    addThemeActions(*themes);
    keepTheme(window, *themes, settings);
    return themes->actions();
}

} // namespace forge
