#include "app/gui/cards/editing/field_editors.h"

#include "app/gui/cards/abilities/ability_editor.h"
#include "app/gui/cards/parts/field_choices.h"
#include "app/gui/workspace/theme.h"
#include "core/cards/card_words.h"
#include "core/cards/field_table.h"
#include "core/cards/sentences/printed_readings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace everzone {
namespace {

struct FieldEditors {
    Q_DECLARE_TR_FUNCTIONS(FieldEditors)
};

/// Leaves Enter to the dialog, as every other input does, so that the next card's name can't end up in it.
class ParagraphBox : public QPlainTextEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (!isEnter)
            QPlainTextEdit::keyPressEvent(event);
        else if (event->modifiers().testFlag(Qt::ShiftModifier))
            insertPlainText("\n");
        else
            event->ignore();
    }
};

FieldEditor paragraphEditor(Field field, const std::function<void()>& edited)
{
    auto* box = new ParagraphBox;
    const bool isPrintedText = specOf(field).texts == &Card::text;
    box->setTabChangesFocus(true);
    box->setAcceptDrops(false);
    box->setFixedHeight(box->fontMetrics().lineSpacing() * (isPrintedText ? 3 : 2) + 20);
    if (isPrintedText)
        box->setPlaceholderText(FieldEditors::tr("As printed. Shift+Enter starts a new line."));
    if (specOf(field).has(Private))
        box->setPlaceholderText(FieldEditors::tr("Only for you: left out of packs and match files"));
    QObject::connect(box, &QPlainTextEdit::textChanged, box, edited);
    return {box,
            [box] {
                return box->document()
                    ->toRawText()
                    .replace(QChar::ParagraphSeparator, u'\n')
                    .replace(QChar::LineSeparator, u'\n');
            },
            [box](const QString& text) { box->setPlainText(text); }};
}

FieldEditor abilityEditor(const Catalogue& catalogue, const std::function<void()>& edited)
{
    auto* editor = new AbilityEditor(typesIn(catalogue));
    QObject::connect(editor, &AbilityEditor::edited, editor, edited);
    return {editor, [editor] { return editor->text(); }, [editor](const QString& text) { editor->setText(text); }};
}

FieldEditor lineEditor(Field field, const std::function<void()>& edited)
{
    auto* line = new QLineEdit;
    line->setAcceptDrops(false);
    if (field == Field::Code)
        line->setPlaceholderText(FieldEditors::tr("From the name"));
    if (field == Field::Types)
        line->setPlaceholderText(FieldEditors::tr("Such as Drone, Infantry"));
    QObject::connect(line, &QLineEdit::textChanged, line, edited);
    return {line, [line] { return line->text(); }, [line](const QString& text) { line->setText(text); }};
}

FieldEditor choiceEditor(Field field, const Catalogue& catalogue, const std::function<void()>& edited)
{
    QComboBox* box = makeChoiceBox(field, catalogue);
    QObject::connect(box, &QComboBox::currentTextChanged, box, edited);
    return {box, [box] { return chosenText(*box); }, [box](const QString& text) { choose(*box, text); }};
}

FieldEditor terrainEditor(const std::function<Kind()>& kind, const std::function<void()>& edited)
{
    auto* group = new QWidget;
    auto* row = new QHBoxLayout(group);
    row->setContentsMargins({});
    row->setSpacing(16);
    QList<QCheckBox*> boxes;
    for (const Terrain terrain : allTerrains) {
        auto* box = boxes.emplace_back(new QCheckBox(nameOf(terrain)));
        box->setObjectName(idOf(terrain));
        box->setIcon(icon(idOf(terrain), colourOf(terrain)));
        row->addWidget(box);
    }
    row->addStretch();
    for (QCheckBox* box : std::as_const(boxes)) {
        QObject::connect(box, &QCheckBox::clicked, box, [=] {
            const bool takesOne = hasField(kind(), Field::Turns);
            for (QCheckBox* other : boxes)
                other->setChecked(other->isChecked() && (other == box || !takesOne));
            edited();
        });
    }
    return {group,
            [boxes] {
                QStringList ticked;
                for (const QCheckBox* box : boxes) {
                    if (box->isChecked())
                        ticked << box->objectName();
                }
                return ticked.join(u'+');
            },
            [boxes](const QString& text) {
                for (QCheckBox* box : boxes)
                    box->setChecked(text.split(u'+').contains(box->objectName()));
            }};
}

} // namespace

FieldEditor makeFieldEditor(Field field, const Catalogue& catalogue, const std::function<Kind()>& kind,
                            const std::function<void()>& edited)
{
    if (field == Field::Terrain)
        return terrainEditor(kind, edited);
    if (hasChoices(field))
        return choiceEditor(field, catalogue, edited);
    const FieldType type = specOf(field).type;
    if (type == FieldType::Sentences)
        return abilityEditor(catalogue, edited);
    return type == FieldType::Paragraph ? paragraphEditor(field, edited) : lineEditor(field, edited);
}

} // namespace everzone
