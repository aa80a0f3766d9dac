#include "app/gui/export/export_words.h"

#include <QCoreApplication>

namespace everzone {
namespace {

class ExportKinds {
    Q_DECLARE_TR_FUNCTIONS(ExportKinds)

public:
    static ExportWords wordsFor(ExportKind kind)
    {
        switch (kind) {
        case ExportKind::Sheet:
            return {tr("Registration sheet"), "tournament",
                    tr("To sign and hand to the judge. What you leave empty can be written in by hand."),
                    tr("PDF documents")};
        case ExportKind::Proxies:
            return {tr("Proxies"), "print",
                    tr("Cards at true size, nine a page, with cut marks. Print at 100%, not “fit to page”."),
                    tr("PDF documents")};
        case ExportKind::Text:
            return {tr("Text list"), "list",
                    tr("A plain list that anyone can read, and that imports as the same deck."), tr("Text files")};
        case ExportKind::Code:
            return {tr("Deck code"), "copy",
                    tr("One line for a chat message. Whoever pastes it onto their deck shelf gets these cards."),
                    tr("Text files")};
        case ExportKind::Image:
            return {tr("Picture"), "picture", tr("The whole deck at a glance, to post or send."), tr("PNG pictures")};
        case ExportKind::Markdown:
            return {"Markdown", "edit", tr("A list with headings and bullets, for forums and articles."),
                    tr("Markdown files")};
        case ExportKind::Json:
            return {"JSON", "settings", tr("The deck as data, for other programs."), tr("JSON files")};
        case ExportKind::Cockatrice:
            return {"Cockatrice", "cards",
                    tr("The deck, a card file and the pictures, to play online. Save the deck in Cockatrice's data "
                       "folder: the rest goes into “customsets” and “pics” beside it."),
                    tr("Cockatrice decks")};
        case ExportKind::Tabletop:
            break;
        }
        return {
            "Tabletop Simulator", "dice",
            tr("A saved object and its card sheets. Save it in the simulator's “Saved Objects” folder. Other players "
               "see the cards only if you put the pictures online and give their address here."),
            tr("JSON files")};
    }
};

} // namespace

ExportWords wordsFor(ExportKind kind)
{
    ExportWords words = ExportKinds::wordsFor(kind);
    words.fileFilter += " (*." + typeOf(kind).suffix + ')';
    return words;
}

} // namespace everzone
