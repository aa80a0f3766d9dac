#pragma once

#include <QLocale>
#include <QString>

#include <optional>

namespace everzone {

enum class Language { English, Italian };

QString languageId(Language language);
std::optional<Language> languageFromId(const QString& id);
Language systemLanguage();

/// The language that tr() answers in on this thread.
Language currentLanguage();

/// For numbers, dates and sorting in the current language.
QLocale currentLocale();

/// Switches the whole program, Qt's own dialogs included.
void setLanguage(Language language);

/// Makes this thread speak another language while it lives: a document need not be in the window's language.
class LanguageScope {
public:
    explicit LanguageScope(Language language);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

private:
    std::optional<Language> m_previous;
};

/// A text in both languages, where each falls back on the other.
struct LocalText {
    QString it;
    QString en;

    const QString& in(Language language) const
    {
        return (language == Language::Italian ? !it.isEmpty() : en.isEmpty()) ? it : en;
    }
    const QString& shown() const { return in(currentLanguage()); }
    bool isEmpty() const { return it.isEmpty() && en.isEmpty(); }

    bool operator==(const LocalText&) const = default;
};

} // namespace everzone
