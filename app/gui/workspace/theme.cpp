#include "app/gui/workspace/theme.h"

#include "app/gui/workspace/icon_plugin.h"
#include "app/render/icons.h"
#include "core/base/files.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QStyleFactory>
#include <QtPlugin>

Q_IMPORT_PLUGIN(IconPlugin)

namespace everzone {
namespace {

Theme themeInForce = Theme::Dark;

QColor disabledText()
{
    return mixed(colours().mutedText, colours().panel, 0.4);
}

QColor selected()
{
    return mixed(colours().panel, colours().accent, 0.24);
}

class PlainTextStyle : public QProxyStyle {
public:
    PlainTextStyle() : QProxyStyle(QStyleFactory::create("Fusion")) {}

    using QProxyStyle::polish;
    void polish(QWidget* widget) override
    {
        if (auto* label = qobject_cast<QLabel*>(widget); label && label->textFormat() == Qt::AutoText)
            label->setTextFormat(Qt::PlainText);
        QProxyStyle::polish(widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
            return 0;
        // Scrolling a table must not change the choices that pass under the pointer.
        if (hint == SH_ComboBox_AllowWheelScrolling)
            return 0;
        // As in the dialogs that lay out their own buttons: the one that goes ahead is last.
        if (hint == SH_DialogButtonLayout)
            return QDialogButtonBox::GnomeLayout;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
};

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, const QColor& colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor enabled = m_colour.isValid() ? m_colour : colours().text;
        paintIcon(*painter, area, m_name, mode == QIcon::Disabled ? disabledText() : enabled);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        if (pixmap.isNull())
            return pixmap;
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QString m_name;
    QColor m_colour;
};

QPalette themePalette()
{
    const Colours& theme = colours();
    QPalette palette(theme.raised, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, disabledText());
    }
    palette.setColor(QPalette::Base, theme.panel);
    palette.setColor(QPalette::AlternateBase, mixed(theme.panel, theme.raised, 0.35));
    palette.setColor(QPalette::ToolTipBase, theme.raised);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::Highlight, selected());
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::Mid, theme.border);
    return palette;
}

QString themeStyleSheet()
{
    const Colours& theme = colours();
    const bool isDark = themeInForce == Theme::Dark;
    const QHash<QString, QColor> named{{"panel", theme.panel},
                                       {"raised", theme.raised},
                                       {"border", theme.border},
                                       {"text", theme.text},
                                       {"mutedText", theme.mutedText},
                                       {"accent", theme.accent},
                                       {"onAccent", theme.onAccent},
                                       {"good", theme.good},
                                       {"warning", theme.warning},
                                       {"bad", theme.bad},
                                       {"field", isDark ? mixed(theme.window, Qt::black, 0.15) : theme.panel},
                                       {"faintBorder", mixed(theme.border, theme.panel, 0.45)},
                                       {"hovered", mixed(theme.raised, theme.text, 0.08)},
                                       {"selected", selected()},
                                       {"progress", mixed(theme.panel, theme.accent, 0.55)},
                                       {"brightAccent", mixed(theme.accent, Qt::white, 0.15)},
                                       {"badSurface", mixed(theme.panel, theme.bad, 0.18)},
                                       {"disabledText", disabledText()}};
    const auto file = readFile(":/theme/window.qss");
    QString sheet = file ? QString::fromUtf8(*file) : QString();
    sheet.replace("@tick", isDark ? "tick-dark" : "tick-light");
    for (auto colour = named.begin(); colour != named.end(); ++colour)
        sheet.replace(QRegularExpression('@' + colour.key() + "\\b"), colour->name());
    return sheet;
}

} // namespace

void applyTheme(Theme theme)
{
    const bool isFirst = qApp->styleSheet().isEmpty();
    if (!isFirst && theme == themeInForce)
        return;
    themeInForce = theme;
    if (isFirst) {
        QApplication::setStyle(new PlainTextStyle);
        QApplication::setWindowIcon(icon("everzone"));
    }
    QApplication::setPalette(themePalette());
    qApp->setStyleSheet(themeStyleSheet());
}

Theme currentTheme()
{
    return themeInForce;
}

const Colours& colours()
{
    return themeInForce == Theme::Dark ? darkColours() : lightColours();
}

QIconEngine* IconPlugin::create(const QString& fileName)
{
    return new TintedIcon(fileName.section('.', 0, -2), {});
}

QIcon icon(const QString& name, const QColor& colour)
{
    return QIcon(new TintedIcon(name, colour));
}

} // namespace everzone
