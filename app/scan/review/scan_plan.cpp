#include "app/scan/review/scan_plan.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/card_sets.h"
#include "core/cards/folding.h"
#include "core/cards/starter_set.h"

#include <QCoreApplication>

namespace everzone::scan {
namespace {

struct ScanPlanText {
    Q_DECLARE_TR_FUNCTIONS(ScanPlanText)
};

QString nameIn(const CardEntry& entry)
{
    return entry[entry.fills(Field::NameIt) ? Field::NameIt : Field::NameEn].value_or(QString());
}

QString codeIn(const CardEntry& entry)
{
    return tidyText(entry[Field::Code].value_or(QString()), Field::Code);
}

} // namespace

ScanPlan::ScanPlan(const Session& session, Catalogue catalogue, int leftOut) : m_catalogue(std::move(catalogue))
{
    CodeProposer codes(m_catalogue);
    for (const SessionCard& card : session.cards) {
        if (card.isConfirmed && !card.isThrownOut && card.entry.fills(Field::Code))
            codes.reserve(codeIn(card.entry));
    }
    QHash<QString, QString> setSpellings;
    for (const CardSet& set : m_catalogue.sets())
        setSpellings[fold(set.name)] = set.name;
    for (int index = 0; index < session.cards.size(); ++index) {
        const SessionCard& scanned = session.cards[index];
        if (!scanned.isConfirmed || scanned.isThrownOut || index == leftOut)
            continue;
        if (const Card* known = knownAs(scanned.entry)) {
            addCopy(Card(*known), index, session.copies);
        } else if (!faultsOf(scanned.entry).isEmpty()) {
            m_refused << index;
        } else {
            Card card = enterCard(scanned.entry).card;
            card.code = card.code.isEmpty() ? codes.forCard(card) : card.code;
            card.set = setSpellings[fold(card.set)] = setSpellings.value(fold(card.set), card.set);
            card.owned = 1;
            m_newByName.insert(fold(nameIn(scanned.entry)), m_steps.size());
            m_steps << Step{{}, card, index};
        }
    }
}

void ScanPlan::addCopy(const Card& known, int card, Copies copies)
{
    const bool isCounted = copies != Copies::Skipped;
    auto step = std::ranges::find_if(m_steps, [&](const Step& other) { return other.after.code == known.code; });
    if (step == m_steps.end()) {
        if (!isCounted && !known.picture.isEmpty())
            return;
        step = m_steps.insert(m_steps.cend(), Step{known, known, known.picture.isEmpty() ? card : -1});
    }
    step->after.owned = std::min(step->after.owned + int(isCounted), limits::copiesOwned);
    m_furtherCopies += int(isCounted);
}

int ScanPlan::newCards() const
{
    return int(m_newByName.size());
}

const Card* ScanPlan::withCode(const QString& code) const
{
    const auto step =
        std::ranges::find_if(m_steps, [&](const Step& other) { return compareCodes(other.after.code, code) == 0; });
    return step == m_steps.end() ? m_catalogue.find(code) : &step->after;
}

std::vector<const Card*> ScanPlan::namesakes(const CardEntry& entry) const
{
    std::vector<const Card*> cards;
    for (const Card* card : cardsMeantBy(nameIn(entry), m_catalogue)) {
        // No printed card is one of ours, whatever its name.
        if (!isUnofficialSet(card->set))
            cards.push_back(withCode(card->code));
    }
    for (const qsizetype step : m_newByName.values(fold(nameIn(entry))))
        cards.push_back(&m_steps[step].after);
    return cards;
}

const Card* ScanPlan::knownAs(const CardEntry& entry) const
{
    const QString code = codeIn(entry);
    const QString name = fold(nameIn(entry));
    if (name.isEmpty())
        return nullptr;
    if (const Card* card = withCode(code))
        return fold(card->name.it) == name || fold(card->name.en) == name ? card : nullptr;
    const std::vector<const Card*> cards = namesakes(entry);
    return cards.size() == 1 && (code.isEmpty() || isMadeUpCode(*cards[0])) ? cards[0] : nullptr;
}

const Card* ScanPlan::namesakeOf(const CardEntry& entry) const
{
    const std::vector<const Card*> cards =
        nameIn(entry).isEmpty() || knownAs(entry) ? std::vector<const Card*>() : namesakes(entry);
    return cards.empty() ? nullptr : cards[0];
}

QList<FieldFault> ScanPlan::faultsOf(const CardEntry& entry) const
{
    if (knownAs(entry))
        return {};
    QList<FieldFault> faults = enterCard(entry).faults;
    if (const Card* owner = withCode(codeIn(entry)))
        faults << FieldFault{
            Field::Code,
            fill(ScanPlanText::tr("This is the code of “%1”. Correct the code or the name."), owner->name.shown())};
    else if (!entry.fills(Field::Code) && namesakeOf(entry))
        faults << FieldFault{Field::Code,
                             ScanPlanText::tr("Several cards have this name. Type the code to tell which.")};
    return faults;
}

} // namespace everzone::scan
