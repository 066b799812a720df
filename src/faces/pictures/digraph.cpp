#include "faces/pictures/digraph.hpp"

#include <array>

#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "zeck/picture.hpp"

namespace zeck::picture {
namespace {

constexpr double kCaptionWidth = 720;
constexpr std::size_t kKeyColumns = 2;

// Graphviz reads backslashes even in an HTML label.
std::string label_text(std::string_view text) {
  return replace_all(markup_text(text), "\\", "\\\\");
}

std::string in_font(std::string_view text, std::string_view colour, int size) {
  if (text.empty()) return " ";
  return fmt::format(R"(<font color="{}" point-size="{}">{}</font>)", colour, size,
                     label_text(text));
}

std::string caption_lines(std::string_view text, std::string_view colour, int size) {
  const auto set = [&](const std::string& line) { return in_font(line, colour, size); };
  return text.empty() ? " " : join(texts_of(wrapped(text, kCaptionWidth / size), set), "<br/>");
}

std::string key_table(const std::vector<KeyEntry>& key) {
  std::string rows;
  for (std::size_t index = 0; index < key.size(); ++index) {
    const KeyEntry& entry = key[index];
    if (index % kKeyColumns == 0) rows += "\n      <tr>";
    rows += fmt::format(R"(<td bgcolor="{}" width="28">{}</td><td align="left">{}</td>)",
                        entry.shading.fill, in_font(entry.sample, entry.shading.ink, 12),
                        in_font(entry.meaning + "    ", kInk, 12));
    if ((index + 1) % kKeyColumns == 0 || index + 1 == key.size()) rows += "</tr>";
  }
  return fmt::format(R"(<table border="0" cellspacing="4" cellpadding="0">{}</table>)", rows);
}

// The empty cells beside the key keep it from being stretched to the title's width.
std::string caption(std::string_view title, std::string_view subtitle,
                    const std::vector<KeyEntry>& key) {
  return fmt::format(R"(<table border="0" cellspacing="2" cellpadding="2">
    <tr><td colspan="3"><b>{}</b></td></tr>
    <tr><td colspan="3">{}</td></tr>
    <tr><td></td><td>{}</td><td></td></tr></table>)",
                     caption_lines(title, kInk, 18), caption_lines(subtitle, kMuted, 13),
                     key_table(key));
}

std::string edge_line(std::string_view colour, std::string_view ink, double width, bool is_solid) {
  return fmt::format(R"(color="{}", fontcolor="{}", penwidth={}{})", colour, ink, width,
                     is_solid ? "" : ", style=dashed");
}

}  // namespace

Shading team_shading(const Seats& seats, Winner winner) {
  constexpr std::array kShadings{kLight, kDark, Shading{kSky, kInk}, Shading{"#2a7a62", kPaper},
                                 Shading{"#e8b9d4", kInk}};
  if (!winner) return {};
  return kShadings.at(seats.team_letters().find(*winner) % kShadings.size());
}

EdgeLine plain_edge(bool is_combine) {
  return {edge_line("#7f8a99", kMuted, 1, is_combine), false, is_combine};
}

EdgeLine marked_edge(bool is_combine, std::string_view more_attributes) {
  return {fmt::format("{}, {}", edge_line(kRust, kRust, 3, is_combine), more_attributes), true,
          is_combine};
}

std::vector<KeyEntry> move_key() {
  return {{"───", "a combine", {kPaper, kMuted}}, {"- - -", "a split", {kPaper, kMuted}}};
}

Digraph::Digraph(std::string_view title, std::string_view subtitle,
                 const std::vector<KeyEntry>& key)
    : text_(fmt::format(R"(digraph zeck {{
  graph [fontname=Helvetica, labelloc=t, pad=0.25, nodesep=0.3, ranksep=0.28, mclimit=8,
    label=<{}>];
  node [fontname=Helvetica, fontsize=16, shape=box, style="rounded,filled", color="{}",
    margin="0.1,0.05", width=0.5, height=0.3];
  edge [fontname=Helvetica, fontsize=11, arrowsize=0.6];
)",
                        caption(title, subtitle, key), kMuted)),
      parts_{std::string(title), std::string(subtitle), key} {}

void Digraph::set(std::string_view attributes) {
  text_ += fmt::format("  graph [{}];\n", attributes);
}

void Digraph::node(std::size_t number, const GraphNode& node) {
  // Wide spaces, so that `1 13` is not taken for one number.
  std::string label = label_text(replace_all(node.heading, " ", "\u2002"));
  for (const std::string& note : node.notes) label += "<br/>" + in_font(note, node.shading.ink, 11);
  label = node.notes.empty() ? '"' + label + '"' : '<' + label + '>';
  text_ += fmt::format(R"(  n{} [tooltip="{}", label={}, fillcolor="{}", fontcolor="{}"{}{}];)",
                       number, label_text(node.name), label, node.shading.fill, node.shading.ink,
                       node.attributes.empty() ? "" : ", ", node.attributes);
  text_ += '\n';
  parts_.nodes.emplace(number, node);
}

void Digraph::remark(std::size_t number, std::string_view words) {
  text_ += fmt::format(
      "  n{} [label=\"{}\", shape=plaintext, style=solid, fontsize=12, fontcolor=\"{}\"];\n",
      number, label_text(words), kMuted);
}

void Digraph::edge(std::size_t from, std::size_t to, std::string_view label, const EdgeLine& line) {
  const std::string lines = join(texts_of(split(label, "\n"), label_text), " \\n  ");
  text_ += fmt::format("  n{} -> n{} [{}{}];\n", from, to, line.attributes,
                       label.empty() ? "" : fmt::format(", label=\"  {} \"", lines));
  parts_.edges.push_back({from, to, std::string(label), line});
}

void Digraph::same_rank(const std::vector<std::size_t>& numbers) {
  text_ += fmt::format("  {{ rank=same; n{}; }}\n", fmt::join(numbers, "; n"));
}

void Digraph::begin_group(std::string_view heading) {
  text_ += fmt::format(
      "  subgraph cluster{} {{\n  graph [label=<{}>, style=rounded, color=\"{}\", margin=14];\n",
      ++groups_, caption_lines(heading, kInk, 13), kGrey);
}

void Digraph::end_group() { text_ += "  }\n"; }

void limit_graph(std::size_t nodes, std::size_t edges, const Remedies& remedies) {
  if (nodes <= kMaxGraphNodes && edges <= kMaxGraphEdges) return;
  const bool by_nodes = nodes > kMaxGraphNodes;
  fail<TooLarge>(remedies, "the graph has more than {} {}, too many to read",
                 with_commas(by_nodes ? kMaxGraphNodes : kMaxGraphEdges),
                 by_nodes ? "positions" : "moves");
}

}  // namespace zeck::picture
