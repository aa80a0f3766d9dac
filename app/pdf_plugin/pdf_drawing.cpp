#include "app/pdf_plugin/pdf_drawing.h"

#include "app/pdf_plugin/pdf_picture.h"

#include <QPainter>
#include <QPainterPath>

#include <stdexcept>

namespace everzone::pdf {
namespace {

/// A form may draw other forms, and in a damaged file itself.
constexpr int deepestForm = 16;
constexpr int mostForms = 10'000;

QRectF cropBox(QPDFPageObjectHelper& page)
{
    const auto box = page.getCropBox().getArrayAsRectangle();
    return {QPointF(box.llx, box.lly), QPointF(box.urx, box.ury)};
}

/// A PDF's y points up.
QTransform orientation(QPDFPageObjectHelper& page)
{
    QPDFObjectHandle turn = page.getAttribute("/Rotate", false);
    return QTransform().rotate(turn.isInteger() ? turn.getIntValueAsInt() : 0).scale(1, -1);
}

/// Carries out the operators of one page or form.
class Drawing : public QPDFObjectHandle::ParserCallbacks {
public:
    Drawing(QPainter& painter, const QPDFObjectHandle& resources, int depth, int& forms)
        : m_painter(painter), m_resources(resources), m_depth(depth), m_forms(forms)
    {
    }

    void handleObject(QPDFObjectHandle object) override
    {
        if (object.isNumber()) {
            m_numbers << object.getNumericValue();
        } else if (object.isName()) {
            m_name = object.getName();
        } else if (object.isOperator()) {
            const std::string word = object.getOperatorValue();
            changeState(word);
            extendPath(word);
            paint(word);
            m_numbers.clear();
        }
    }

    void handleEOF() override
    {
        for (; m_saved > 0; --m_saved)
            m_painter.restore();
    }

private:
    double number(int at) const { return m_numbers.value(at); }
    QPointF point(int at) const { return {number(2 * at), number(2 * at + 1)}; }

    QColor colour() const
    {
        const auto part = [this](int at) { return float(qBound(0.0, number(at), 1.0)); };
        switch (m_numbers.size()) {
        case 1:
            return QColor::fromRgbF(part(0), part(0), part(0));
        case 3:
            return QColor::fromRgbF(part(0), part(1), part(2));
        case 4:
            return QColor::fromCmykF(part(0), part(1), part(2), part(3));
        default:
            return Qt::transparent;
        }
    }

    void changeState(const std::string& word)
    {
        if (word == "q") {
            m_painter.save();
            ++m_saved;
        } else if (word == "Q" && m_saved > 0) {
            m_painter.restore();
            --m_saved;
        } else if (word == "cm") {
            m_painter.setTransform({number(0), number(1), number(2), number(3), number(4), number(5)}, true);
        } else if (word == "g" || word == "rg" || word == "k" || word == "sc" || word == "scn") {
            m_painter.setBrush(colour());
        }
    }

    void extendPath(const std::string& word)
    {
        if (word == "m")
            m_path.moveTo(point(0));
        else if (word == "l")
            m_path.lineTo(point(0));
        else if (word == "c")
            m_path.cubicTo(point(0), point(1), point(2));
        else if (word == "v" || word == "y")
            m_path.quadTo(point(0), point(1));
        else if (word == "re")
            m_path.addRect(number(0), number(1), number(2), number(3));
    }

    void paint(const std::string& word)
    {
        if (word == "Do")
            drawObject(m_resources.getKey("/XObject").getKey(m_name));
        if (word == "BI")
            throw std::runtime_error("an inline picture");
        const bool evenOdd = word.ends_with('*');
        const std::string verb = word.substr(0, word.size() - (evenOdd ? 1 : 0));
        const bool fills = verb == "f" || verb == "F" || verb == "B" || verb == "b";
        if (fills || verb == "W")
            m_path.setFillRule(evenOdd ? Qt::OddEvenFill : Qt::WindingFill);
        if (verb == "W")
            m_painter.setClipPath(m_path, Qt::IntersectClip);
        if (fills)
            m_painter.fillPath(m_path, m_painter.brush());
        if (fills || verb == "n" || verb == "S" || verb == "s")
            m_path.clear();
    }

    void drawObject(QPDFObjectHandle object)
    {
        m_painter.save();
        if (object.isFormXObject()) {
            drawForm(object);
        } else {
            // A picture fills the unit square, with its first row at the top.
            m_painter.setTransform({1, 0, 0, -1, 0, 1}, true);
            m_painter.drawImage(QRectF(0, 0, 1, 1), pictureOf(object, m_painter.brush().color()));
        }
        m_painter.restore();
    }

    void drawForm(QPDFObjectHandle& form)
    {
        if (m_depth == deepestForm || ++m_forms > mostForms)
            throw std::runtime_error("too many forms");
        QPDFObjectHandle details = form.getDict();
        if (details.getKey("/Matrix").isMatrix()) {
            const auto matrix = details.getKey("/Matrix").getArrayAsMatrix();
            m_painter.setTransform({matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f}, true);
        }
        Drawing inner(m_painter, details.hasKey("/Resources") ? details.getKey("/Resources") : m_resources, m_depth + 1,
                      m_forms);
        form.parseAsContents(&inner);
    }

    QPainter& m_painter;
    QPDFObjectHandle m_resources;
    int m_depth;
    int& m_forms;
    int m_saved = 0;
    QList<double> m_numbers;
    std::string m_name;
    QPainterPath m_path;
};

} // namespace

QSizeF pageSize(QPDFPageObjectHelper page)
{
    return orientation(page).mapRect(cropBox(page)).size();
}

void drawPage(QPDFPageObjectHelper page, QImage& image)
{
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setBrush(Qt::black);
    const QRectF shown = orientation(page).mapRect(cropBox(page));
    painter.scale(image.width() / shown.width(), image.height() / shown.height());
    painter.translate(-shown.topLeft());
    painter.setTransform(orientation(page), true);
    int forms = 0;
    Drawing drawing(painter, page.getAttribute("/Resources", false), 0, forms);
    page.parseContents(&drawing);
}

} // namespace everzone::pdf
