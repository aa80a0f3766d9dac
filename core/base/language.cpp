#include "core/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QPointer>
#include <QTranslator>

#include <atomic>

namespace everzone {
namespace {

std::atomic<Language> programLanguage = Language::English;
thread_local std::optional<Language> threadLanguage;

/// Holds both languages at once, and answers in the one that the asking thread speaks.
class BilingualTranslator : public QTranslator {
public:
    explicit BilingualTranslator(QObject* parent) : QTranslator(parent)
    {
        // A catalogue that is missing leaves its texts in English.
        std::ignore = m_english.load(":/translations/everzone_en.qm");
        std::ignore = m_italian.load(":/translations/everzone_it.qm");
        std::ignore = m_qtItalian.load("qtbase_it", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {
        if (currentLanguage() == Language::English)
            return m_english.translate(context, source, comment, count);
        const QString ours = m_italian.translate(context, source, comment, count);
        return ours.isNull() ? m_qtItalian.translate(context, source, comment, count) : ours;
    }

private:
    QTranslator m_english;
    QTranslator m_italian;
    QTranslator m_qtItalian;
};

} // namespace

QString languageId(Language language)
{
    return language == Language::Italian ? "it" : "en";
}

std::optional<Language> languageFromId(const QString& id)
{
    for (const Language language : {Language::English, Language::Italian}) {
        if (id.compare(languageId(language), Qt::CaseInsensitive) == 0)
            return language;
    }
    return std::nullopt;
}

Language systemLanguage()
{
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (const auto language = languageFromId(tag.section('-', 0, 0)))
            return *language;
    }
    return Language::English;
}

Language currentLanguage()
{
    return threadLanguage.value_or(programLanguage.load(std::memory_order_relaxed));
}

QLocale currentLocale()
{
    static const QLocale italian(QLocale::Italian, QLocale::Italy);
    static const QLocale english(QLocale::English, QLocale::UnitedKingdom);
    return currentLanguage() == Language::Italian ? italian : english;
}

void setLanguage(Language language)
{
    programLanguage = language;
    QLocale::setDefault(currentLocale());
    static QPointer<QTranslator> translator;
    if (!translator) {
        translator = new BilingualTranslator(QCoreApplication::instance());
        QCoreApplication::installTranslator(translator);
    }
}

LanguageScope::LanguageScope(Language language) : m_previous(std::exchange(threadLanguage, language)) {}

LanguageScope::~LanguageScope()
{
    threadLanguage = m_previous;
}

} // namespace everzone
