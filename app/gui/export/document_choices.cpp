#include "app/gui/export/document_choices.h"

#include "core/base/startup.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDateEdit>

namespace everzone {
namespace {

struct DocumentChoices {
    Q_DECLARE_TR_FUNCTIONS(DocumentChoices)
};

const QString paperKey = "export/paper";

} // namespace

QComboBox* makeLanguageChoice()
{
    auto* choice = new QComboBox;
    choice->setObjectName("documentLanguage");
    choice->setAccessibleName(DocumentChoices::tr("Language of the document"));
    choice->addItems({"English", "Italiano"});
    choice->setCurrentIndex(currentLanguage() == Language::English ? 0 : 1);
    return choice;
}

Language languageChosenIn(const QComboBox* choice)
{
    return choice->currentIndex() == 0 ? Language::English : Language::Italian;
}

QComboBox* makePaperChoice()
{
    auto* choice = new QComboBox;
    choice->setObjectName("paper");
    choice->setAccessibleName(DocumentChoices::tr("Paper"));
    choice->addItems({"A4", "Letter"});
    choice->setCurrentText(preferences().value(paperKey).toString());
    QObject::connect(choice, &QComboBox::currentTextChanged, choice,
                     [](const QString& paper) { preferences().setValue(paperKey, paper); });
    return choice;
}

Paper paperChosenIn(const QComboBox* choice)
{
    return choice->currentIndex() == 0 ? Paper::A4 : Paper::Letter;
}

QDateEdit* makeDateChoice()
{
    auto* choice = new QDateEdit(QDate::currentDate());
    choice->setObjectName("eventDate");
    choice->setAccessibleName(DocumentChoices::tr("Date"));
    choice->setDisplayFormat("dd/MM/yyyy");
    choice->setCalendarPopup(true);
    return choice;
}

} // namespace everzone
