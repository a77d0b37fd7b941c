// An input is an .xlsx or .ods workbook, in either form that `zip_of` takes; or "xlsx" or "ods", and then a line
// of four words for each cell.
#include "app/exchange/workbook.hpp"
#include "core/base/text.hpp"
#include "tests/fuzz/targets/promises.hpp"
#include "tests/fuzz/targets/target.hpp"
#include "tests/fuzz/targets/zips.hpp"

#include <fmt/core.h>

namespace baize::fuzz {
namespace {

std::string excel_with(const std::string& rows) {
    return R"(== _rels/.rels
<Relationships><Relationship Id="a" Type="x/officeDocument" Target="xl/book.xml"/></Relationships>
== xl/_rels/book.xml.rels
<Relationships><Relationship Id="one" Type="x/worksheet" Target="one.xml"/>
<Relationship Id="two" Type="x/worksheet" Target="two.xml"/>
<Relationship Id="words" Type="x/sharedStrings" Target="/xl/words.xml"/></Relationships>
== xl/book.xml
<workbook><sheets><sheet name="Cards" r:id="one"/><sheet name="Old" state="hidden" r:id="two"/></sheets></workbook>
== xl/words.xml
<sst><si><t>name</t></si><si><r><t>Fo</t></r><r><t>x_x000D_</t></r><rPh><t>no</t></rPh></si></sst>
== xl/two.xml
<worksheet/>
== xl/one.xml
<worksheet><sheetData>)" +
           rows + "</sheetData></worksheet>\n";
}

std::string open_document_with(const std::string& rows) {
    return "== content.xml\n<office:document-content><office:body><office:spreadsheet>\n"
           "<table:table table:name=\"Cards\">" +
           rows + "</table:table>\n</office:spreadsheet></office:body></office:document-content>\n";
}

// Most changes to XML only break it. These change what a sound workbook says instead.
std::string with_cells(std::string_view input) {
    const std::string_view format = take_line(input);
    std::string rows;
    while (!input.empty()) {
        std::vector<std::string_view> words = split(take_line(input), ' ');
        words.resize(4);
        if (format == "xlsx") {
            rows += fmt::format(R"(<row r="{}"><c r="{}" t="{}"><v>{}</v></c></row>)", words[0], words[1], words[2],
                                words[3]);
        } else {
            rows += fmt::format(R"(<table:table-row table:number-rows-repeated="{}">
<table:table-cell table:number-columns-repeated="{}"><text:p><text:s text:c="{}"/>{}</text:p></table:table-cell>
</table:table-row>)",
                                words[0], words[1], words[2], words[3]);
        }
    }
    return format == "xlsx" ? excel_with(rows) : open_document_with(rows);
}

bool run_workbook(std::string_view input) {
    const bool lists_cells = input.starts_with("xlsx\n") || input.starts_with("ods\n");
    const auto sheets = read_workbook(zip_of(lists_cells ? with_cells(input) : std::string(input), "cards.xlsx"));
    if (!sheets) {
        require_cause(sheets.error().what);
        return false;
    }
    require(!sheets->empty(), "a workbook that opens has a sheet");
    for (const Worksheet& sheet : *sheets) {
        require(std::ranges::is_sorted(sheet.rows, {}, &CsvRow::number), "rows come in order");
        for (const CsvRow& row : sheet.rows) {
            for (const std::string& cell : row.cells) require(is_utf8(cell), "a cell is text");
        }
    }
    return true;
}

Inputs workbook_seeds() {
    return {"xlsx\n1 A1 s 0\n2 AB2 n 1.5E3\n7 C7 b 1\n9 A9 str a_x000A_b\n",
            "ods\n1 2 0 name\n3 1 2 여우\n1000 16 1 x\n",
            excel_with(R"(<row r="1"><c r="A1" t="s"><v>0</v></c><c r="C1" t="inlineStr"><is><t>atk</t></is></c></row>
<row r="3"><c t="s"><v>1</v></c><c t="b"><v>1</v></c><c><v>1.8E3</v></c></row>)"),
            excel_with(R"(<row><c t="str"><f>A2</f><v>여우</v></c><c><f>1+1</f></c><c t="e"><v>#N/A</v></c></row>)"),
            open_document_with(R"(<table:table-row table:number-rows-repeated="2">
<table:table-cell table:number-columns-repeated="3" office:value-type="float" office:value="4"/></table:table-row>)"),
            open_document_with(R"(<table:table-row-group><table:table-row><table:covered-table-cell/>
<table:table-cell><text:p>Two<text:s text:c="2"/><text:span>words</text:span></text:p><text:p>more</text:p>
</table:table-cell></table:table-row></table:table-row-group>)")};
}

} // namespace

const Target workbooks_target{"workbooks", run_workbook, workbook_seeds, 4000};

} // namespace baize::fuzz
