#pragma once

#include <QList>
#include <QString>

namespace everzone {

/// An XLSX number format, such as `"EZ-"000`: what a cell shows for the value that it stores.
class NumberFormat {
public:
    /// "General".
    NumberFormat() = default;
    /// The built-in format `id`, if there is no code.
    NumberFormat(int id, const QString& code);

    /// False for dates and percentages: 100% is not the number 1.
    bool showsQuantity() const { return m_meaning == Meaning::Quantity; }

    /// What depends on the reader's language is fixed: a decimal point, no groups of thousands, and ISO dates.
    /// Days count from 1904 if `isFrom1904`.
    QString showNumber(const QString& stored, bool isFrom1904 = false) const;
    QString showText(const QString& stored) const;

private:
    enum class Meaning { Quantity, Percentage, Date, Time };

    /// One of the parts between semicolons.
    struct Section {
        QString symbols; ///< Digits (0, #, ?), the point, G for the plain number, @ for the text, L for a literal.
        QList<QString> literals; ///< One for each symbol.
        QString comparison;      ///< With `bound`, a condition such as [<100].
        double bound = 0;

        void add(QChar symbol, const QString& literal = {});
        bool admits(double number) const;
        QString show(double number, const QString& plain) const;
    };

    void readToken(const QString& token);

    Meaning m_meaning = Meaning::Quantity;
    QList<Section> m_sections;
};

} // namespace everzone
